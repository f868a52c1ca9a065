import { unfence } from "@/lib/core/unfence";
import { asObject, isObject, type Json } from "@/lib/json/value";

// Every page with a form loads this file, so it imports no parser.

const COMMAND =
  /^(\$ +)?(\w+=\S* +)*(npx|bunx|pnpx|uvx|npm|pnpm|yarn|bun|deno|node|uv|pipx|python3?|docker|podman|cmd|(claude|codex|gemini) +mcp)\s+\S/;
const SERVER_LISTS = ["mcpServers", "mcp_servers", "context_servers", "mcp.servers"];
/** Other documents may have members of these names too. */
const POSSIBLE_LISTS = ["servers", "mcp", "extensions", "projects", "settings", "customizations"];
const ENTRY_MEMBERS = ["type", "transport", "headers", "serverUrl", "httpUrl"];
const CONFIG_KEY =
  /(^|[\s{,"'[])(mcpServers|mcp_servers|context_servers|servers|extensions|command|serverUrl|httpUrl|headers)["']?\s*[:=.\]]|^"[^"]+"\s*:\s*\{|"type"\s*:\s*"(http|sse|remote)"/;
const DOCUMENT_KEY = /"(inputSchema|defaultInputModes|supportedInterfaces|verificationMethod|jsonrpc)"/;

export function isCommandLine(text: string): boolean {
  return COMMAND.test(text.slice(0, 4096));
}

/** One server's settings, without the list around them. */
export function isEntry(value: Json | undefined): boolean {
  if (!isObject(value)) return false;
  if (typeof value.command === "string" || Array.isArray(value.command)) return true;
  if (typeof (value.url ?? value.serverUrl ?? value.httpUrl) !== "string") return false;
  return Object.keys(value).length === 1 || ENTRY_MEMBERS.some((member) => member in value);
}

/** Whether text is a client's configuration, a part of one, or a command that starts or adds a server. */
export function describesServers(input: string): boolean {
  const text = unfence(input).trim();
  if (isCommandLine(text)) return true;
  let root: Json;
  try {
    root = JSON.parse(text);
  } catch {
    // TOML, YAML, JSON with comments or a fragment. A broken configuration holds secrets all the same.
    return !/^(https?|did):/i.test(text) && CONFIG_KEY.test(text) && !DOCUMENT_KEY.test(text);
  }
  const object = asObject(root) ?? {};
  if (SERVER_LISTS.some((member) => member in object)) return true;
  if (Array.isArray(object.tools) || Array.isArray(object.skills) || DOCUMENT_KEY.test(text)) return false;
  const members = Object.values(object);
  return (
    POSSIBLE_LISTS.some((member) => isObject(object[member])) ||
    isEntry(object) ||
    (members.every(isObject) && members.some(isEntry))
  );
}
