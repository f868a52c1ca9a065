import { type JsonObject, stringsOf } from "@/lib/json/value";
import { type Approvals, type Client, type Listing, listAt, objectAt } from "../client";
import { type Definition, defineServer } from "../definition";
import { combine, editorVariables, tilde } from "../template";

const SERVER_LISTS = [
  ["mcpServers"],
  ["servers"],
  ["mcp", "servers"],
  ["mcp.servers"],
  ["settings", "mcp", "servers"],
  ["customizations", "vscode", "mcp", "servers"],
];

/** The lists of Claude's apps, Cursor and VS Code, which import each other's files. */
export function commonLists(root: JsonObject): Listing[] {
  const inScope = (scope: string[], project?: string): Listing[] => {
    const off = new Set(stringsOf(objectAt(root, ...scope).disabledMcpServers));
    return SERVER_LISTS.flatMap((path) => listAt(root, ...scope, ...path)).map((listing) => ({
      ...listing,
      project,
      isOff: off.has(listing.name),
    }));
  };
  const projects = Object.keys(objectAt(root, "projects"));
  return [...inScope([]), ...projects.flatMap((folder) => inScope(["projects", folder], folder))];
}

export function defineAsEditor(settings: JsonObject): Definition {
  return defineServer(settings, editorVariables, combine(tilde, editorVariables));
}

/** The lists that Cline began, and that other clients copied. */
export function listedApprovals({ settings }: { settings: JsonObject }): Approvals {
  const allow = [settings.autoApprove, settings.alwaysAllow].flatMap((list) =>
    list === true ? "*" : stringsOf(list),
  );
  return { allow, except: stringsOf(settings.disabledTools) };
}

/** For a file whose path and content name no client. */
export const unknownClient: Client = {
  name: "an unknown client",
  fileName: /$^/,
  userFiles: () => [],
  list: commonLists,
  define: defineAsEditor,
  offSwitch: "disabled",
  approvals: listedApprovals,
};
