import { stringsOf } from "@/lib/json/value";
import { afterPrefix, type Client } from "../client";
import { commonLists, defineAsEditor, listedApprovals } from "./unknown";

export const cursor: Client = {
  name: "Cursor",
  fileName: /\/\.cursor\/mcp\.json$/,
  userFiles: ({ home }) => [`${home}/.cursor/mcp.json`],
  projectFiles: [".cursor/mcp.json"],
  settingsFiles: ({ home }, workspace) =>
    [home, workspace].map((folder) => `${folder}/.cursor/permissions.json`),
  list: commonLists,
  define: defineAsEditor,
  startsIn: "home",
  approvals(server, documents) {
    const rules = documents.flatMap(({ mcpAllowlist }) => stringsOf(mcpAllowlist));
    const listed = [`${server.name}:`, "*:"].flatMap((prefix) => afterPrefix(rules, prefix));
    return { allow: [...listedApprovals(server).allow, ...listed] };
  },
};
