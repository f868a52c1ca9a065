import { itemsOf } from "@/lib/json/value";
import { afterPrefix, type Client, listAt, objectAt, systemFolder, xdgConfig } from "../client";
import { defineServer, unusable } from "../definition";
import { syntax } from "../template";

const variables = syntax(/\{(env|file):([^{}]+)\}/g, ([written, kind, name = ""]) =>
  kind === "env" ? { kind: "env", name, written } : { kind: "file", path: name, written },
);

const FILES = ["opencode.json", "opencode.jsonc"];
const filesIn = (folder: string): string[] => FILES.map((file) => `${folder}/${file}`);

export const opencode: Client = {
  name: "opencode",
  fileName: /\/opencode(\.jsonc?|\/config\.json)$/,
  recognises: (root) =>
    listAt(root, "mcp").some(({ settings }) =>
      ["local", "remote"].some((type) => objectAt(settings).type === type),
    ),
  userFiles(machine) {
    const { OPENCODE_CONFIG: file, OPENCODE_CONFIG_DIR: folder } = machine.env;
    const own = `${xdgConfig(machine)}/opencode`;
    return [
      ...filesIn(own),
      `${own}/config.json`,
      ...(file ? [file] : []),
      ...(folder ? filesIn(folder) : []),
    ];
  },
  projectFiles: [...FILES, ...filesIn(".opencode")],
  systemFiles: (machine) =>
    filesIn(systemFolder(machine, { linux: "opencode", mac: "opencode", windows: "opencode" })),
  list: (root) => listAt(root, "mcp"),
  define(settings) {
    if (!settings.command && !settings.url && "enabled" in settings)
      throw unusable("It only switches a server that another file or your organisation defines.");
    if (typeof settings.command === "string")
      throw unusable('opencode takes "command" as a list: the program, then its arguments.');
    const [command, ...args] = itemsOf(settings.command);
    return defineServer({ ...settings, command, args, env: settings.environment }, variables);
  },
  offSwitch: "enabled",
  approvals({ name }, [root]) {
    const rules = Object.entries(objectAt(root, "permission"));
    const withAction = (...actions: unknown[]): string[] =>
      afterPrefix(
        rules
          .filter(([, action]) => actions.includes(action))
          .map(([tool]) => tool.replace(`${name}*`, `${name}_*`)),
        `${name}_`,
      );
    const approvesAll = root?.permission === "allow" || objectAt(root, "permission")["*"] === "allow";
    return { allow: approvesAll ? ["*"] : withAction("allow"), except: withAction("ask", "deny") };
  },
};
