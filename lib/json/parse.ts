import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "@/lib/core/limits";
import { isProblem, Problem } from "@/lib/core/problem";
import { clip, numeral } from "@/lib/core/wording";
import { outline } from "./outline";
import { type JsonPath, toPointer } from "./pointer";
import type { Json } from "./value";

export interface JsonSource {
  /** Opens the message of a refusal: "The agent card". */
  what: string;
  /** `INVALID_REQUEST` for what the caller sent; `INVALID_DOCUMENT`, the default, for what was fetched. */
  code?: "INVALID_REQUEST" | "INVALID_DOCUMENT";
  /** Tighter than the defaults, for text that a stranger can have parsed on the service's main thread. */
  limits?: { values: number; names: number };
}

interface ReadJson {
  value: Json;
  /** Pointers of members that occur more than once, the first 20. `value` keeps the last of each. */
  duplicates: string[];
}

const MAX_DUPLICATES = 20;
/** Past this length, finding a fault's line and column would hold everything else up. */
const MAX_EXPLAINED_LENGTH = 1_000_000;
/** Far past any real document. Each value, and each new name still more, costs `JSON.parse` much more than its bytes. */
const DEFAULT_LIMITS = { values: 2_000_000, names: 250_000 };
const MAX_ITEMS = 250_000;

/** Parses within the limits and reports duplicate members, which `JSON.parse` hides. */
export function readJson(
  source: string,
  { what, code = "INVALID_DOCUMENT", limits = DEFAULT_LIMITS }: JsonSource,
): ReadJson {
  const text = source.trim();
  if (text === "") throw new Problem(code, `${what} is empty.`);
  try {
    const duplicates = enforceLimits(text, { what, code, limits });
    return { value: JSON.parse(text), duplicates };
  } catch (cause) {
    if (isProblem(cause)) throw cause;
    const fault = firstFault(source) ?? clip((cause as Error).message);
    throw new Problem(code, `${what} is not valid JSON: ${fault}.`, { cause });
  }
}

/** Enforces the limits before any value is built, and returns the duplicate members. */
function enforceLimits(text: string, { what, code, limits }: Required<JsonSource>): string[] {
  const duplicates: string[] = [];
  const namesAtDepth: (Set<string> | undefined)[] = [];
  const allNames = new Set<string>();
  let values = 0;
  const refuse = (limit: number, things: string): never => {
    throw new Problem("PAYLOAD_TOO_LARGE", `${what} has more than ${numeral(limit)} ${things}.`);
  };
  outline(text, {
    open({ length: depth }) {
      if (depth >= LIMITS.jsonDepth)
        throw new Problem(code, `${what} is nested more than ${LIMITS.jsonDepth} levels deep.`);
      namesAtDepth[depth] = undefined;
    },
    member(name, path) {
      const names = namesAtDepth[path.length - 1] ?? new Set();
      if (names.has(name) && duplicates.length < MAX_DUPLICATES) duplicates.push(toPointer(path));
      namesAtDepth[path.length - 1] = names.add(name);
      if (allNames.add(name).size > limits.names) refuse(limits.names, "different member names");
    },
    child(path, start, end) {
      if (path.at(-1) === MAX_ITEMS) refuse(MAX_ITEMS, "items in one array");
      if (end > start && ++values > limits.values) refuse(limits.values, "values");
    },
  });
  return duplicates;
}

/** Where the text first goes wrong, in words that a person can act on. */
function firstFault(source: string): string | undefined {
  if (source.length > MAX_EXPLAINED_LENGTH) return undefined;
  const text = source.trim();
  const firstLine = source.slice(0, source.indexOf(text.charAt(0))).split("\n").length;
  let found: string | undefined;
  const onError: JSONVisitor["onError"] = (error, offset, _length, line, column) => {
    const fault = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const near =
      offset < text.length
        ? `near ${JSON.stringify(clip(text.slice(offset, offset + 25), 24))}`
        : "where it ends";
    found = `${fault} at line ${line + firstLine}, column ${column + 1}, ${near}`;
    throw new SyntaxError(found);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Throwing is the only way to stop the visit at its first fault.
  }
  return found;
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
  let found = path.length === 0 ? text.trim() : undefined;
  outline(text, {
    // As in JSON.parse, a later duplicate of the member or of an ancestor replaces the earlier one.
    member(_name, at) {
      if (leadsTo(at, path)) found = undefined;
    },
    child(at, start, end) {
      if (at.length === path.length && leadsTo(at, path)) found = text.slice(start, end).trim() || undefined;
    },
  });
  return found;
}

/** The exact text of each item of the array at `path`, in a text that `readJson` accepted. */
export function rawItems(text: string, path: JsonPath): string[] {
  let items: string[] = [];
  outline(text, {
    member(_name, at) {
      if (leadsTo(at, path)) items = [];
    },
    child(at, start, end) {
      if (at.length !== path.length + 1 || typeof at[path.length] !== "number" || !leadsTo(path, at)) return;
      const item = text.slice(start, end).trim();
      if (item !== "") items.push(item);
    },
  });
  return items;
}

function leadsTo(start: JsonPath, path: JsonPath): boolean {
  return start.length <= path.length && start.every((step, index) => step === path[index]);
}
