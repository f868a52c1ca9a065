import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { invalidRequest } from "@/lib/core/problem";
import { asObject, type Json, type JsonObject, stringsOf } from "@/lib/json/value";

export interface ConfigEntry {
  name: string;
  /** The folder of the Claude Code project that it belongs to; null when it applies everywhere. */
  project: string | null;
  settings: Json;
  disabled: boolean;
}

/** Where each client keeps its servers. */
const SERVER_LISTS = [
  ["mcpServers"],
  ["servers"],
  ["mcp", "servers"],
  ["mcp.servers"],
  ["settings", "mcp", "servers"],
  ["customizations", "vscode", "mcp", "servers"],
];

/** Every server in a client's configuration, which may have comments and trailing commas. */
export function parseConfig(text: string, file: string): ConfigEntry[] {
  const root = asObject(parseJsonc(text, file)) ?? {};
  const entries = [
    ...entriesIn(root, null),
    ...Object.entries(asObject(root.projects) ?? {}).flatMap(([folder, project]) =>
      entriesIn(asObject(project) ?? {}, folder),
    ),
  ];
  if (entries.length === 0)
    throw invalidRequest(`${file} lists no MCP server under "mcpServers", "servers" or "mcp": {"servers"}.`);
  return entries;
}

function entriesIn(scope: JsonObject, project: string | null): ConfigEntry[] {
  const switchedOff = new Set(stringsOf(scope.disabledMcpServers));
  return SERVER_LISTS.flatMap((steps) => {
    const list = steps.reduce<JsonObject | undefined>((parent, step) => asObject(parent?.[step]), scope);
    return Object.entries(list ?? {}).map(([name, settings]) => {
      const { disabled, enabled } = asObject(settings) ?? {};
      return {
        name,
        project,
        settings,
        disabled: disabled === true || enabled === false || switchedOff.has(name),
      };
    });
  });
}

/** A refusal gives the place and quotes nothing, as a credential may stand there. */
function parseJsonc(text: string, file: string): Json {
  const errors: ParseError[] = [];
  let value: Json;
  try {
    // By way of the tree, since `parse` would take a server named `__proto__` for a prototype.
    const tree = parseTree(text, errors, { allowEmptyContent: true, allowTrailingComma: true });
    value = tree ? getNodeValue(tree) : null;
  } catch {
    throw invalidRequest(`${file} is nested too deeply.`);
  }
  const [error] = errors;
  if (!error) return value;
  const lines = text.slice(0, error.offset).split(/\r\n?|\n/);
  const fault = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw invalidRequest(
    `${file} is not valid JSON: ${fault} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}.`,
  );
}
