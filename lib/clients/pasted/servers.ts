import { describeBytes, MIB } from "@/lib/core/limits";
import { unfence } from "@/lib/core/unfence";
import { asObject, type Json } from "@/lib/json/value";
import { unusable } from "../definition";
import { parseDocument } from "../document";
import { type ConfigEntry, parseConfig } from "../entries";
import { unwrap } from "../wrappers";
import { readCommandLine } from "./command-line";
import { isCommandLine, isEntry } from "./recognise";

export type PastedServer = Pick<ConfigEntry, "name" | "project" | "disabled" | "server" | "fault">;

const WHAT = "The configuration";
const MAX_LENGTH = 16 * MIB;
const MAX_COMMAND_LENGTH = 16 * 1024;

/** The servers in text that `describesServers`. It runs in a browser, so that no secret need be sent. */
export function readPastedServers(input: string): PastedServer[] {
  const text = unfence(input).trim();
  const limit = isCommandLine(text) ? MAX_COMMAND_LENGTH : MAX_LENGTH;
  if (text.length > limit) throw unusable(`The text is longer than the limit of ${describeBytes(limit)}.`);
  if (!isCommandLine(text)) return serversOfConfig(text);
  const line = readCommandLine(text);
  if ("json" in line) return listed({ [line.name]: parseDocument(line.json, "The server's JSON", "JSON") });
  const { server } = unwrap(line.definition);
  return [{ name: line.name, project: null, disabled: false, server, fault: null }];
}

/** A server's instructions often show only its settings, or its name and settings. */
function serversOfConfig(pasted: string): PastedServer[] {
  const text = pasted.startsWith('"') ? `{${pasted}\n}` : pasted;
  try {
    return parseConfig(text, WHAT).entries;
  } catch (error) {
    const root = asObject(parseDocument(text, WHAT)) ?? {};
    if (isEntry(root)) return listed({ server: root });
    if (Object.values(root).some(isEntry)) return listed(root);
    throw error;
  }
}

function listed(mcpServers: Json): PastedServer[] {
  return parseConfig(JSON.stringify({ mcpServers }), WHAT).entries;
}
