import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { type JsonPath, toPointer } from "./pointer";
import type { Json } from "./value";

export interface JsonSource {
  /** Opens the message of a refusal: "The agent card". */
  what: string;
  /** `INVALID_REQUEST` for what the caller sent; `INVALID_DOCUMENT`, the default, for what was fetched. */
  code?: "INVALID_REQUEST" | "INVALID_DOCUMENT";
}

export interface ReadJson {
  value: Json;
  /** Pointers of members that occur more than once, the first 20. `value` keeps the last of each. */
  duplicates: string[];
}

const MAX_DUPLICATES = 20;

/** Parses within the nesting limit and reports duplicate members, which `JSON.parse` hides. */
export function readJson(source: string, { what, code = "INVALID_DOCUMENT" }: JsonSource): ReadJson {
  const text = source.trim();
  if (text === "") throw new Problem(code, `${what} is empty.`);
  const firstLine = source.slice(0, source.indexOf(text.charAt(0))).split("\n").length;
  const duplicates: string[] = [];
  const open: (Set<string> | null)[] = [];
  const enter = (members: Set<string> | null): void => {
    if (open.push(members) > LIMITS.jsonDepth) {
      throw new Problem(code, `${what} is nested more than ${LIMITS.jsonDepth} levels deep.`);
    }
  };
  const visitor: JSONVisitor = {
    onObjectBegin: () => enter(new Set()),
    onArrayBegin: () => enter(null),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(name, _offset, _length, _line, _column, path) {
      const members = open.at(-1);
      if (members?.has(name) && duplicates.length < MAX_DUPLICATES)
        duplicates.push(toPointer([...path(), name]));
      members?.add(name);
    },
    onError(error, offset, _length, line, column) {
      const fault = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      const near =
        offset < text.length
          ? `near ${JSON.stringify(clip(text.slice(offset, offset + 25), 24))}`
          : "where it ends";
      throw new Problem(
        code,
        `${what} is not valid JSON: ${fault} at line ${line + firstLine}, column ${column + 1}, ${near}.`,
      );
    },
  };
  visit(text, visitor, { disallowComments: true });
  try {
    return { value: JSON.parse(text), duplicates };
  } catch (cause) {
    throw new Problem(code, `${what} is not valid JSON: ${clip((cause as Error).message)}.`, { cause });
  }
}

export function parseJson(text: string, source: JsonSource): Json {
  return readJson(text, source).value;
}

/** For anything that is signed or that decides access: two readers could take a duplicate differently. */
export function parseStrictJson(text: string, source: JsonSource): Json {
  const { value, duplicates } = readJson(text, source);
  if (duplicates[0] !== undefined) {
    const code = source.code ?? "INVALID_DOCUMENT";
    throw new Problem(code, `${source.what} has a duplicate member at ${clip(duplicates[0])}.`);
  }
  return value;
}

/** The exact text of the value at `path`, in a text that `readJson` accepted. */
export function rawAt(text: string, path: JsonPath): string | undefined {
  return path.length === 0 ? text.trim() : rawChildren(text, path.slice(0, -1))?.get(path.at(-1) ?? "");
}

/** The exact text of each item of the array at `path`, in a text that `readJson` accepted. */
export function rawItems(text: string, path: JsonPath): string[] {
  const children = [...(rawChildren(text, path) ?? [])];
  return children.filter(([step]) => typeof step === "number").map(([, raw]) => raw);
}

function rawChildren(source: string, parent: JsonPath): Map<string | number, string> | undefined {
  const text = source.trim();
  let children: Map<string | number, string> | undefined;
  let depth = 0;
  let child: { step: string | number; start: number } | undefined;
  const begin = (start: number, path: () => JsonPath): void => {
    if (depth > parent.length + 1) return;
    const steps = path();
    if (!steps.every((step, index) => index >= parent.length || step === parent[index])) return;
    // As in JSON.parse, a later duplicate of the parent or of an ancestor replaces the earlier one.
    if (depth <= parent.length) children = depth === parent.length ? new Map() : undefined;
    else child = { step: steps[parent.length] ?? "", start };
  };
  const end = (offset: number): void => {
    if (!child || depth !== parent.length + 1) return;
    children?.set(child.step, text.slice(child.start, offset));
    child = undefined;
  };
  const onBegin: JSONVisitor["onObjectBegin"] = (offset, _length, _line, _column, path) => {
    begin(offset, path);
    depth++;
  };
  const onEnd = (offset: number): void => {
    depth--;
    end(offset + 1);
  };
  visit(text, {
    onObjectBegin: onBegin,
    onArrayBegin: onBegin,
    onObjectEnd: onEnd,
    onArrayEnd: onEnd,
    onLiteralValue(_value, offset, length, _line, _column, path) {
      begin(offset, path);
      end(offset + length);
    },
  });
  return children;
}
