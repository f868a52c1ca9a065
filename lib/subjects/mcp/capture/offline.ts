import { createParser } from "eventsource-parser";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { rawItems } from "@/lib/json/parse";
import { asObject, isObject, type JsonObject } from "@/lib/json/value";
import { blankCapture } from "./assemble";
import { startsLikeEvents } from "./body";
import { finding, inFixedOrder } from "./findings";
import { type Message, readMessages, startsLikeJson } from "./messages";
import { STOPS } from "./paging";
import type { CapturedList, McpCapture } from "./types";

const SOURCE = { what: "The tool list", code: "INVALID_REQUEST" } as const;
const EXPECTED = 'Give an array of tools, {"tools": […]} or the whole response to tools/list.';
const MORE_PAGES = "The list has a nextCursor, so it is only part of what the server offers.";
const TOOL_MEMBERS = ["name", "title", "description", "annotations"];

/** What people give by mistake, by a member that betrays it. */
const MISTAKES: Record<string, string> = {
  mcpServers: "This is a client's configuration, which names servers but not their tools.",
  skills: "This looks like an A2A agent card.",
  method: "This is a JSON-RPC request or notification, not a response.",
  protocolVersion: "This is the response to initialize, which holds no tools.",
};

/** Reads a tool list that was pasted or saved, in any of the forms that people have one in. */
export function captureOffline(given: string): McpCapture {
  if (Buffer.byteLength(given) > LIMITS.mcpResponseBytes) {
    const limit = describeBytes(LIMITS.mcpResponseBytes);
    throw new Problem("PAYLOAD_TOO_LARGE", `The tool list is larger than the limit of ${limit}.`);
  }
  const text = given.trim();
  if (startsLikeEvents(text)) return fromPages(eventData(text).flatMap((data) => readMessages(data, SOURCE)));
  const messages = readMessages(text, SOURCE, Number.POSITIVE_INFINITY);
  const [first] = messages;
  const bare = (items: string[]): McpCapture => ({
    ...blankCapture("OFFLINE"),
    tools: limited(items, "tool", null),
  });
  if (!text.startsWith("[")) return first && isTool(first.value) ? bare([text]) : fromPages(messages);
  if (first && messages.every(({ value }) => isEnvelope(value))) return fromPages(messages);
  const items = rawItems(text, []);
  if (!first && items.length > 0) throw invalid("The array holds no objects.");
  return bare(items);
}

function eventData(text: string): string[] {
  const data: string[] = [];
  createParser({ onEvent: (event) => data.push(event.data) }).feed(`${text.replace(/\r\n?/g, "\n")}\n\n`);
  return data.filter(startsLikeJson);
}

function isEnvelope(value: JsonObject): boolean {
  return !("name" in value) && ["jsonrpc", "result", "tools"].some((member) => member in value);
}

function isTool(value: JsonObject): boolean {
  if ("tools" in value || "result" in value) return false;
  return (
    "inputSchema" in value ||
    ("name" in value && Object.keys(value).every((key) => TOOL_MEMBERS.includes(key)))
  );
}

function bodyOf({ value }: Message): JsonObject {
  return asObject(value.result) ?? value;
}

/** Several responses are taken as the pages of one list. */
function fromPages(messages: Message[]): McpCapture {
  const error = messages.find(({ value }) => value.error)?.value.error;
  if (error) throw invalid(`This is an error response: ${clip(JSON.stringify(error))}.`);
  const last = messages.findLast((message) => Array.isArray(bodyOf(message).tools));
  if (!last) throw invalid(whatItIs(messages[0]));

  const {
    nextCursor = null,
    resultType,
    instructions = null,
    serverInfo = null,
    capabilities = null,
  } = bodyOf(last);
  const ambiguousAt = messages.find((message) => message.ambiguousAt)?.ambiguousAt;
  const unfinished = (resultType ?? "complete") === "complete" ? null : STOPS.unfinished;
  const doubt = ambiguousAt ? STOPS.ambiguous(ambiguousAt) : nextCursor === null ? unfinished : MORE_PAGES;
  const itemsOf = (member: string): string[] =>
    messages
      .filter((message) => member in bodyOf(message))
      .flatMap(({ text, value }) => rawItems(text, isObject(value.result) ? ["result", member] : [member]));
  return {
    ...blankCapture("OFFLINE"),
    serverInfo,
    capabilities,
    instructions,
    tools: limited(itemsOf("tools"), "tool", doubt),
    prompts: limited(itemsOf("prompts"), "prompt", null),
    resources: limited(itemsOf("resources"), "resource", null),
    resourceTemplates: limited(itemsOf("resourceTemplates"), "resource template", null),
    skills: limited(itemsOf("skills"), "skill", null),
    meta: messages.flatMap((message) => bodyOf(message)._meta ?? []),
    findings: inFixedOrder(ambiguousAt ? [finding("response-ambiguous", "tools/list", ambiguousAt)] : []),
  };
}

function limited(items: string[], noun: string, doubt: string | null): CapturedList {
  const stoppedBecause = items.length > LIMITS.tools ? STOPS.items(noun) : doubt;
  return { items: items.slice(0, LIMITS.tools), complete: stoppedBecause === null, stoppedBecause };
}

function whatItIs(message: Message | undefined): string {
  if (!message) return "This holds no JSON object or array.";
  const body = bodyOf(message);
  if ("tools" in body) return 'Its "tools" member is not an array.';
  return Object.entries(MISTAKES).find(([member]) => member in body)?.[1] ?? 'It has no "tools" member.';
}

function invalid(cause: string): Problem {
  return new Problem("INVALID_REQUEST", `No tool list was found. ${cause} ${EXPECTED}`);
}
