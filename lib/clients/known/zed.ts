import { asObject } from "@/lib/json/value";
import { afterPrefix, appData, type Client, listAt, objectAt, xdgConfig } from "../client";
import { defineServer, unusable } from "../definition";

export const zed: Client = {
  name: "Zed",
  fileName: /\/\.?zed\/settings\.json$/i,
  recognises: (root) => "context_servers" in root,
  userFiles(machine) {
    if (machine.platform === "win32") return [`${appData(machine)}/Zed/settings.json`];
    return [
      `${machine.platform === "darwin" ? `${machine.home}/.config` : xdgConfig(machine)}/zed/settings.json`,
    ];
  },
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
  approvals({ name }, [root]) {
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
