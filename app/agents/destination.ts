import { parse as parseHost } from "tldts";
import { LIMITS } from "@/lib/core/limits";
import { isProblem } from "@/lib/core/problem";
import { unfence } from "@/lib/core/unfence";
import { asObject, asString, type Json } from "@/lib/json/value";
import { parseUrlTarget, unwrapTyped } from "@/lib/subjects/url-target";
import type { TabId } from "./_tabs/tab";

export interface Destination {
  tab: TabId;
  field: "target" | "document";
  text: string;
  /** Set for a URL whose spelling does not tell an MCP server from an agent. */
  isGuess?: true;
}

export const NEEDS_JAVASCRIPT =
  "A client's configuration or a command is read in your browser, which needs JavaScript. This one was sent to the service, which has not stored it. You can run agentprint scan instead.";

/** JSON, or a member of it within a code fence or an event stream. An IPv6 address opens with a bracket too. */
const HOLDS_JSON = /^\{|^\[(?![\da-f]*:)|^(?!https?:)[^{]*\{\s*"/i;
const TOKEN = /(^|[\s"'`[,])eyJ[\w-]{8}/;
const CAIP10 = /^(?!https?:)[a-z\d-]{3,8}:[\w-]{1,32}:[a-zA-Z\d.%-]{1,128}$/;

/** The members that give a kind of document away. The first tab with a match wins. */
const TELLING_MEMBERS: [TabId, string[]][] = [
  ["a2a", ["supportedInterfaces", "defaultInputModes", "preferredTransport"]],
  ["mcp", ["tools", "jsonrpc", "inputSchema", "result"]],
  ["a2a", ["skills", "card"]],
  ["identity", ["verificationMethod", "didDocument", "service", "@context"]],
  ["delegation", ["chain", "token"]],
  ["a2a", ["protocolVersion", "url"]],
];

/** The tab and field for whatever was typed above the tabs; null when it is nothing that a tab takes. */
export function destinationOf(input: string): Destination | null {
  const text = input.trim();
  const pasted = (tab: TabId | undefined): Destination | null =>
    tab ? { tab, field: "document", text } : null;
  if (HOLDS_JSON.test(text)) return pasted(tabOfJson(unfence(text)));
  if (TOKEN.test(text)) return pasted("delegation");
  return text.length > LIMITS.targetLength ? null : destinationOfTarget(unwrapTyped(text));
}

function tabOfJson(text: string): TabId | undefined {
  const tabHaving = (has: (member: string) => boolean): TabId | undefined =>
    TELLING_MEMBERS.find(([, members]) => members.some(has))?.[0];
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    // Broken or wrapped JSON still goes to its likely tab, which reads it or says what is wrong.
    return (
      tabHaving((member) => text.includes(`"${member}"`)) ?? (TOKEN.test(text) ? "delegation" : undefined)
    );
  }
  const [first] = [value].flat();
  if (typeof first === "string") return "delegation";
  const object = asObject(first) ?? {};
  if (asString(object.id)?.startsWith("did:")) return "identity";
  return tabHaving((member) => Object.hasOwn(object, member)) ?? (Array.isArray(value) ? "mcp" : undefined);
}

/** Any array of objects reads as a tool list, and a card's skills would then go unjudged. */
export function isArrayOfCards(text: string): boolean {
  return (
    /^\s*\[/.test(text) &&
    !text.includes('"inputSchema"') &&
    text.length <= LIMITS.documentBytes &&
    tabOfJson(text) === "a2a"
  );
}

function destinationOfTarget(text: string): Destination | null {
  if (/^did:/i.test(text) || CAIP10.test(text)) return { tab: "identity", field: "target", text };
  const hasScheme = /^https?:\/\//i.test(text);
  try {
    const { address, privateReason } = parseUrlTarget(text);
    const url = new URL(address);
    // An API key parses as a host name too, so without a scheme the host must be a plausible one.
    const { isIcann, isIp } = parseHost(url.hostname);
    if (!(hasScheme || isIcann || isIp || url.hostname === "localhost")) return null;
    // `address` is without the credential, which the check needs.
    if (privateReason) return { ...tabOfUrl(url), field: "target", text };
    const did = didOf(url, hasScheme);
    if (did) return { tab: "identity", field: "target", text: did };
    return { ...tabOfUrl(url), field: "target", text: address };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return hasScheme ? { tab: "mcp", field: "target", text } : null;
  }
}

function mentions(url: URL, word: string): boolean {
  return `${url.hostname}${url.pathname}`.split(/[./_-]/).includes(word);
}

/** The did:web that a bare domain, or the URL of a DID document, stands for. */
function didOf(url: URL, hasScheme: boolean): string | undefined {
  const did = `did:web:${encodeURIComponent(url.host)}`;
  if (url.pathname === "/.well-known/did.json") return did;
  if (url.pathname.endsWith("/did.json")) return did + url.pathname.split("/").slice(0, -1).join(":");
  const bare = !hasScheme && url.href === `https://${url.hostname}/`;
  return bare && !mentions(url, "mcp") && !mentions(url, "a2a") ? did : undefined;
}

function tabOfUrl(url: URL): Pick<Destination, "tab" | "isGuess"> {
  if (/\/(agent-card|agent|card)\.json$/.test(url.pathname)) return { tab: "a2a" };
  if (/\/(mcp|sse)\/?$/.test(url.pathname)) return { tab: "mcp" };
  const looksLikeAgent = mentions(url, "a2a") || url.pathname === "/" || url.pathname.endsWith(".json");
  return { tab: looksLikeAgent && !mentions(url, "mcp") ? "a2a" : "mcp", isGuess: true };
}
