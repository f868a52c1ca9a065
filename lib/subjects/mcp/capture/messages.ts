import { Problem } from "@/lib/core/problem";
import { numeral } from "@/lib/core/wording";
import { outline } from "@/lib/json/outline";
import { type JsonSource, rawItems, readJson } from "@/lib/json/parse";
import { toPointer } from "@/lib/json/pointer";
import { asObject, asString, isObject, type Json, type JsonObject } from "@/lib/json/value";
import { finding } from "./findings";
import type { Reply } from "./reply";

/** A JSON-RPC message that still has its exact text. */
export interface Message {
  value: JsonObject;
  text: string;
  batched: boolean;
  ambiguousAt: string | null;
}

const MAX_BATCH = 1000;
/** A message is parsed in one step, which must stay short. 16 MiB of real tools is within these. */
const MESSAGE_LIMITS = { values: 750_000, names: 100_000 };

/** The members that decide what a client takes from an answer. */
const SIGNIFICANT_MEMBERS = new Set([
  ...["id", "result", "error", "resultType", "capabilities", "instructions"],
  ...["tools", "prompts", "resources", "resourceTemplates", "skills", "nextCursor"],
]);

/** Such an answer is refused, since replacing its bad bytes would give different answers one fingerprint. */
export function notUtf8(): Problem {
  return new Problem("INVALID_DOCUMENT", "The server's answer is not UTF-8, which MCP requires.");
}

export function startsLikeJson(text: string): boolean {
  return /^\s*[{[]/.test(text);
}

/** The message in `text`, or each one of a batch. */
export function readMessages(text: string, source: JsonSource, maxBatch = MAX_BATCH): Message[] {
  const { value, duplicates } = readJson(text, { ...source, limits: MESSAGE_LIMITS });
  const batched = Array.isArray(value);
  if (batched && value.length > maxBatch)
    throw new Problem(
      "INVALID_DOCUMENT",
      `${source.what} is an array of more than ${numeral(maxBatch)} messages.`,
    );
  return (batched ? rawItems(text, []) : [text.trim()]).flatMap((raw, index) => {
    const message = batched ? value[index] : value;
    if (!isObject(message)) return [];
    return { value: message, text: raw, batched, ambiguousAt: duplicates.length > 0 ? ambiguity(raw) : null };
  });
}

/** Streams also carry logs and keep-alives. Only text that was meant as a result is an error when unreadable. */
export function readStreamed(text: string): Message[] {
  // Failing to parse is costly, and a stream may hold a million fragments.
  if (!startsLikeJson(text) || !/"(result|error|method)"|\\u/.test(text)) return [];
  try {
    return readMessages(text, { what: "The server's answer" });
  } catch (error) {
    if (text.includes('"jsonrpc"') && text.includes('"result"')) throw error;
    return [];
  }
}

/** Looks for itself, since duplicates within definitions can crowd out the few that `readJson` reports. */
function ambiguity(text: string): string | null {
  const seen = new Set<string>();
  let found: string | null = null;
  outline(text, {
    member(name, path) {
      if (path.length > (path[0] === "result" ? 2 : 1) || !SIGNIFICANT_MEMBERS.has(name)) return;
      const pointer = toPointer(path);
      if (seen.has(pointer)) found ??= pointer;
      seen.add(pointer);
    },
  });
  return found;
}

export function isResponse({ value }: Message): boolean {
  return value.result !== undefined || errorIn(value) !== undefined;
}

/** A JSON-RPC server may send bare words as its error. Any other API's `error` member is no JSON-RPC error. */
function errorIn({ jsonrpc, error }: JsonObject): Extract<Reply, { kind: "error" }> | undefined {
  const { code, message = error, data } = asObject(error) ?? {};
  // Code 0 is how some servers write "no error".
  if (!error || code === 0 || (typeof code !== "number" && !jsonrpc)) return undefined;
  return { kind: "error", code: typeof code === "number" ? code : 0, message: asString(message) ?? "", data };
}

/** The id as text, since some servers turn 1 into "1". Null for an error that names no request. */
export function idOf({ value: { id } }: Message): string | null {
  return typeof id === "string" || typeof id === "number" ? String(id) : null;
}

export interface Call {
  id: number;
  method: string;
}

/** The reply to `call` among messages that arrived together, if it is there. */
export function replyAmong(messages: Message[], call: Call): Reply | undefined {
  const [first, second] = messages.filter((one) => isResponse(one) && idOf(one) === String(call.id));
  return first && toReply(second ? { ...first, ambiguousAt: "/id" } : first, call);
}

export function toReply(message: Message, { id, method }: Call): Reply {
  const { value, text, batched } = message;
  const error = errorIn(value);
  const ambiguousAt = message.ambiguousAt ?? (error && value.result ? "/error" : null);
  // An error that another client could read as a result must not pass for "there is no such list".
  if (error && !ambiguousAt) return error;
  const findings = [
    value.jsonrpc !== "2.0" && finding("protocol-member-missing", method, "/jsonrpc", "jsonrpc"),
    value.id !== id && finding("response-id-altered", method, "/id"),
    batched && finding("response-batched", method),
    ambiguousAt !== null && finding("response-ambiguous", method, ambiguousAt),
  ].filter((one) => one !== false);
  return { kind: "result", result: value.result ?? null, text, ambiguousAt, findings };
}

export function envelope(members: Record<string, Json | undefined>): string {
  return JSON.stringify({ jsonrpc: "2.0", ...members });
}
