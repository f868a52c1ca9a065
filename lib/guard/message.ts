import { outline } from "@/lib/json/outline";
import { rawAt, rawItems } from "@/lib/json/parse";
import { isObject, type Json, type JsonObject } from "@/lib/json/value";

/** A JSON-RPC message. One that came as text keeps it, so that passing it on alters no number. */
export interface Message {
  value: JsonObject;
  text?: string;
  /** Set when two parsers could disagree on what kind of message it is, or on what it asks for. */
  isAmbiguous?: boolean;
}

const ENVELOPE = new Set(["jsonrpc", "id", "method", "params", "result", "error"]);
const TARGET_PARAMS = new Set(["name", "uri", "ref"]);
const REFERENCE = new Set(["type", "name"]);

/** Go's decoder matches member names whatever their case, and takes ſ for s. */
export function foldCase(name: string): string {
  return name.toUpperCase().toLowerCase();
}

/** The message in a line or an event, or each one of a batch. Null when the text is not JSON-RPC. */
export function parseMessages(given: string): Message[] | null {
  const text = given.trim();
  if (!/^[{[]/.test(text)) return null;
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    return null;
  }
  // Between tokens, a line break could make part of this message a line, and so a message, of its own.
  const line = text.includes("\n") || text.includes("\r") ? text.replace(/[\r\n]/g, " ") : text;
  const texts = Array.isArray(value) ? rawItems(line, []) : [line];
  const messages = (Array.isArray(value) ? value : [value]).flatMap((item, index) => {
    const own = texts[index] ?? "";
    return isObject(item) ? { value: item, text: own, isAmbiguous: hasAmbiguousMember(own) } : [];
  });
  return messages.length > 0 ? messages : null;
}

function hasAmbiguousMember(text: string): boolean {
  const seen = new Set<string>();
  let found = false;
  outline(text, {
    member(name, path) {
      const depth = path.length;
      if (depth > 1 && (path[0] !== "params" || depth > (path[1] === "ref" ? 3 : 2))) return;
      const folded = foldCase(name);
      if (![ENVELOPE, TARGET_PARAMS, REFERENCE][depth - 1]?.has(folded)) return;
      found ||= folded !== name || seen.has(depth + folded);
      seen.add(depth + folded);
    },
  });
  return found;
}

export function textOf({ text, value }: Message): string {
  return text ?? JSON.stringify(value);
}

/** A request id as JSON text, so that 1 differs from "1" and a long number keeps its digits. */
export function idOf(message: Message, path = ["id"]): string | undefined {
  const id = path.reduce<Json | undefined>(
    (within, name) => (isObject(within) ? within[name] : undefined),
    message.value,
  );
  if (typeof id === "string" || Number.isSafeInteger(id)) return JSON.stringify(id);
  return typeof id === "number" ? rawAt(textOf(message), path) : undefined;
}

/** The same id in the other type, as some servers turn 1 into "1". */
export function twinOf(id: string): string {
  return id.startsWith('"') ? id.slice(1, -1) : `"${id}"`;
}

/** `body` is JSON text. */
export function answerTo(id: string, member: "result" | "error", body: string): Message {
  const text = `{"jsonrpc":"2.0","id":${id},"${member}":${body}}`;
  return { value: JSON.parse(text), text };
}

export function errorTo(id: string, error: Json): Message {
  return answerTo(id, "error", JSON.stringify(error));
}

/** The exact text of each member of an object. Of two with one name, the last counts. */
export function rawMembers(text: string): Map<string, string> {
  const members = new Map<string, string>();
  outline(text, {
    child(path, start, end) {
      const [name] = path;
      if (path.length === 1 && typeof name === "string") members.set(name, text.slice(start, end).trim());
    },
  });
  return members;
}

export function objectText(members: Iterable<[string, string]>): string {
  return `{${[...members].map(([name, text]) => `${JSON.stringify(name)}:${text}`).join(",")}}`;
}
