import { type Client, dotConfig, listAt } from "../client";
import { defineServer } from "../definition";
import { combine, prefixedVariables, syntax } from "../template";
import { listedApprovals } from "./unknown";

const variables = combine(
  prefixedVariables,
  syntax(/\$\{file:([^{}]+)\}/g, ([written, path = ""]) => ({ kind: "file", path, written })),
);

export const windsurf: Client = {
  name: "Windsurf",
  fileName: /\/(\.codeium(\/windsurf[\w-]*)?|devin)\/mcp_config\.json$/,
  userFiles: (machine) => [
    `${machine.home}/.codeium/windsurf*/mcp_config.json`,
    // Its plugin for other editors, and its later name.
    `${machine.home}/.codeium/mcp_config.json`,
    `${dotConfig(machine)}/devin/mcp_config.json`,
  ],
  list: (root) => listAt(root, "mcpServers"),
  define: (settings) => defineServer(settings, variables),
  offSwitch: "disabled",
  startsIn: "home",
  approvals: listedApprovals,
};
