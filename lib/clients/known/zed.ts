import { asObject } from "@/lib/json/value";
import { afterPrefix, appData, type Client, listAt, type Machine, objectAt, xdgConfig } from "../client";
import { defineServer, unusable } from "../definition";

function userFiles(machine: Machine): string[] {
  const { platform, home, env } = machine;
  if (platform === "win32") return [`${appData(machine)}/Zed/settings.json`];
  const flatpak = env.FLATPAK_XDG_CONFIG_HOME || `${home}/.var/app/dev.zed.Zed/config`;
  const folders = platform === "darwin" ? [`${home}/.config`] : [xdgConfig(machine), flatpak];
  return folders.map((folder) => `${folder}/zed/settings.json`);
}

export const zed: Client = {
  name: "Zed",
  fileName: /\/\.?zed\/settings\.json$/i,
  recognises: (root) => "context_servers" in root,
  userFiles,
  settingsFiles: userFiles,
  projectFiles: [".zed/settings.json"],
  list: (root) => listAt(root, "context_servers"),
  define(settings) {
    if (!settings.command && !settings.url)
      throw unusable("A Zed extension decides how to start it. Check it with: agentprint mcp -- COMMAND");
    // Older versions nest the command.
    const nested = asObject(settings.command);
    return defineServer(nested ? { ...nested, command: nested.path } : settings);
  },
  offSwitch: "enabled",
  approvals({ name }, documents) {
    // The user's settings hold the approvals for a project's servers too.
    const root = documents.find(({ agent }) => agent);
    const permissions = objectAt(root, "agent", "tool_permissions");
    const rules = Object.entries(objectAt(permissions, "tools"));
    const withMode = (...modes: unknown[]): string[] =>
      afterPrefix(
        rules.filter(([, rule]) => modes.includes(objectAt(rule).default)).map(([tool]) => tool),
        `mcp:${name}:`,
      );
    const approvesAll =
      permissions.default === "allow" || objectAt(root, "agent").always_allow_tool_actions === true;
    return { allow: approvesAll ? ["*"] : withMode("allow"), except: withMode("confirm", "deny") };
  },
};
