import { appData, type Client, type Machine } from "../client";
import { commonLists, defineAsEditor } from "./unknown";

/** The `User` folder of each build of VS Code, and of its server for remote work. */
export function vsCodeUserFolders(machine: Machine): string[] {
  const builds = ["Code", "Code - Insiders", "VSCodium"].map((build) => `${appData(machine)}/${build}/User`);
  return [...builds, `${machine.home}/.vscode-server/data/User`];
}

export const vsCode: Client = {
  name: "VS Code",
  fileName:
    /\/(\.vscode|User(\/profiles\/[^/]+)?)\/(mcp|settings)\.json$|\.code-workspace$|[/.]devcontainer\.json$/,
  userFiles: (machine) =>
    vsCodeUserFolders(machine).flatMap((folder) =>
      ["mcp.json", "settings.json", "profiles/*/mcp.json", "profiles/*/settings.json"].map(
        (file) => `${folder}/${file}`,
      ),
    ),
  projectFiles: [
    ".vscode/mcp.json",
    ".vscode/settings.json",
    "*.code-workspace",
    ".devcontainer.json",
    ".devcontainer/devcontainer.json",
  ],
  settingsFiles: (machine, workspace) =>
    [...vsCodeUserFolders(machine), `${workspace}/.vscode`].map((folder) => `${folder}/settings.json`),
  list: commonLists,
  define: defineAsEditor,
  startsIn: "home",
  approvals({ settings }, documents) {
    const approvesAll = documents.some(
      (root) => (root["chat.tools.global.autoApprove"] ?? root["chat.tools.autoApprove"]) === true,
    );
    // VS Code asks for no confirmation of a sandboxed server's tools.
    return { allow: approvesAll || settings.sandboxEnabled === true ? ["*"] : [] };
  },
};
