import { describeBytes, MIB } from "@/lib/core/limits";
import { isProblem } from "@/lib/core/problem";
import { numeral } from "@/lib/core/wording";
import { type JsonPath, toPointer } from "@/lib/json/pointer";
import { asObject, type Json, type JsonObject } from "@/lib/json/value";
import type { Client, Listing } from "./client";
import { type Definition, unusable } from "./definition";
import { type Format, formatOf, parseDocument } from "./document";
import { CLIENTS, clientOfFile, unknownClient } from "./known";
import { unwrap, type Wrapper } from "./wrappers";

const MAX_SERVERS = 1000;
const MAX_ENTRY_LENGTH = 64 * 1024;
const MAX_TOTAL_LENGTH = MIB;
/** Each word is searched for credentials, which costs far more than reading it. */
const MAX_TOTAL_WORDS = 25_000;
const MAX_DEPTH = 32;

/** One server of a configuration. */
export interface ConfigEntry {
  name: string;
  /** The folder of the Claude Code project that it belongs to; null when it applies everywhere. */
  project: string | null;
  /** Where `settings` is in the file. */
  path: JsonPath;
  settings: Json;
  /** "ignored" when it is marked as off in a way that its client does not read. */
  disabled: boolean | "ignored";
  /** What the client itself starts or connects to. Null, with a `fault`, when the settings do not say. */
  definition: Definition | null;
  /** The server behind any `wrappers`, and otherwise `definition`. */
  server: Definition | null;
  /** Outermost first. */
  wrappers: Wrapper[];
  fault: string | null;
}

export interface Configuration {
  client: Client;
  format: Format;
  root: JsonObject;
  entries: ConfigEntry[];
}

/**
 * Reads the text of any client's configuration. It opens no file and fills in no variable, so it runs in a
 * browser too. The client is known by the path in `file`, or else by the content.
 *
 * @example parseConfig('{"mcpServers": {"a": {"url": "https://example.com/mcp"}}}', "The text").entries
 */
export function parseConfig(text: string, file: string, named = clientOfFile(file)): Configuration {
  const document = readDocument(text, file);
  const own = named ? entriesOf(named, document.root, file) : [];
  if (named && own.length > 0) return { client: named, ...document, entries: own };
  // The content is only a hint, so every list is read: one client's must not hide another's.
  const readings = [...CLIENTS.filter((client) => client.recognises?.(document.root)), unknownClient]
    .map((client) => ({ client, entries: entriesOf(client, document.root, file) }))
    .filter(({ entries }) => entries.length > 0);
  const byPath = new Map<string, ConfigEntry>();
  for (const entry of readings.flatMap(({ entries }) => entries))
    if (!byPath.has(toPointer(entry.path))) byPath.set(toPointer(entry.path), entry);
  if (readings[0]) return { client: readings[0].client, ...document, entries: [...byPath.values()] };
  throw unusable(
    `${file} lists no MCP server under "mcpServers", "servers", "mcp", "mcp_servers", "context_servers" or "extensions".`,
  );
}

/** For a file that is found where a client keeps it, and that may well list no server. */
export function parseClientConfig(text: string, file: string, client: Client): Configuration {
  const document = readDocument(text, file);
  return { client, ...document, entries: entriesOf(client, document.root, file) };
}

function readDocument(text: string, file: string): Pick<Configuration, "format" | "root"> {
  const format = formatOf(text, file);
  return { format, root: asObject(parseDocument(text, file, format)) ?? {} };
}

function entriesOf(client: Client, root: JsonObject, file: string): ConfigEntry[] {
  const listings = client.list(root, file.split(/[\\/]/).at(-1) ?? file);
  if (listings.length > MAX_SERVERS)
    throw unusable(`${file} lists more than the limit of ${numeral(MAX_SERVERS)} servers.`);
  if (listings.some(({ settings }) => isDeeper(settings, MAX_DEPTH)))
    throw unusable(`${file} is nested too deeply.`);
  const texts = listings.map(({ settings }) => JSON.stringify(settings));
  const lengths = texts.map(({ length }) => length);
  if (lengths.reduce((sum, length) => sum + length, 0) > MAX_TOTAL_LENGTH)
    throw unusable(
      `${file} has more than the limit of ${describeBytes(MAX_TOTAL_LENGTH)} of servers' settings.`,
    );
  if (lengths.some((length) => length > MAX_ENTRY_LENGTH))
    throw unusable(
      `${file} has a server whose settings are larger than the limit of ${describeBytes(MAX_ENTRY_LENGTH)}.`,
    );
  if (texts.join().split(/\W+/).length > MAX_TOTAL_WORDS)
    throw unusable(
      `${file} has more than the limit of ${numeral(MAX_TOTAL_WORDS)} words of servers' settings.`,
    );
  return listings.map((listing) => entryOf(listing, client, root));
}

function entryOf(listing: Listing, client: Client, root: JsonObject): ConfigEntry {
  const { name, path, settings, project = null } = listing;
  const entry = { name, project, path, settings, disabled: disabledState(listing, client) };
  try {
    const object = asObject(settings);
    if (!object) throw unusable("Its settings are not an object.");
    const definition = client.define(object, root);
    return { ...entry, definition, ...unwrap(definition), fault: null };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { ...entry, definition: null, server: null, wrappers: [], fault: error.message };
  }
}

function disabledState({ settings, isOff }: Listing, { offSwitch }: Client): ConfigEntry["disabled"] {
  const { disabled, enabled } = asObject(settings) ?? {};
  const marks = { disabled: disabled === true, enabled: enabled === false };
  if (isOff || (offSwitch && marks[offSwitch])) return true;
  return marks.disabled || marks.enabled ? "ignored" : false;
}

function isDeeper(value: Json, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeper(member, levels - 1));
}
