import { asObject } from "@/lib/json/value";
import { appData, type Client, listAt, objectAt } from "../client";
import { defineServer } from "../definition";
import { prefixedVariables } from "../template";
import { listedApprovals } from "./unknown";
import { vsCodeUserFolders } from "./vs-code";

const FILE = "settings/cline_mcp_settings.json";

export const cline: Client = {
  name: "Cline",
  fileName: /\/cline_mcp_settings\.json$/,
  recognises: (root) =>
    listAt(root, "mcpServers").some(({ settings }) => asObject(objectAt(settings).transport)),
  userFiles(machine) {
    const { home, env } = machine;
    const data = env.CLINE_DATA_DIR || `${env.CLINE_DIR || `${home}/.cline`}/data`;
    const forks = ["Cursor", "Windsurf"].map((editor) => `${appData(machine)}/${editor}/User`);
    return [
      env.CLINE_MCP_SETTINGS_PATH || `${data}/${FILE}`,
      // Older versions keep it in the storage of the editor that they run in.
      ...[...vsCodeUserFolders(machine), ...forks].map(
        (user) => `${user}/globalStorage/saoudrizwan.claude-dev/${FILE}`,
      ),
    ];
  },
  list: (root) => listAt(root, "mcpServers"),
  define(settings) {
    const transport = asObject(settings.transport) ?? settings;
    return defineServer({ type: transport.command ? "stdio" : null, ...transport }, prefixedVariables);
  },
  stateMembers: ["oauth"],
  offSwitch: "disabled",
  approvals: listedApprovals,
};
