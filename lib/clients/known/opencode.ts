import { asString, itemsOf, type JsonObject } from "@/lib/json/value";
import {
  afterPrefix,
  type Client,
  type Listing,
  listAt,
  type Machine,
  objectAt,
  systemFolder,
  xdgConfig,
} from "../client";
import { defineServer, unusable } from "../definition";
import { syntax } from "../template";

const variables = syntax(/\{(env|file):([^{}]+)\}/g, ([written, kind, name = ""]) =>
  kind === "env" ? { kind: "env", name, written } : { kind: "file", path: name, written },
);

const FILES = ["opencode.json", "opencode.jsonc"];
const filesIn = (folder: string): string[] => FILES.map((file) => `${folder}/${file}`);

function userFiles(machine: Machine): string[] {
  const { OPENCODE_CONFIG: file, OPENCODE_CONFIG_DIR: folder } = machine.env;
  const own = `${xdgConfig(machine)}/opencode`;
  return [...filesIn(own), `${own}/config.json`, ...(file ? [file] : []), ...(folder ? filesIn(folder) : [])];
}

/** Version 1 lists servers in `mcp`, and version 2 in `mcp.servers`. One file may do both. */
function list(root: JsonObject): Listing[] {
  const isServer = ({ name, settings }: Listing): boolean =>
    !["servers", "timeout"].includes(name) || typeof objectAt(settings).type === "string";
  const first = listAt(root, "mcp").filter(isServer);
  const second = first.some(({ name }) => name === "servers") ? [] : listAt(root, "mcp", "servers");
  return [...first, ...second.map((one) => ({ ...one, isOff: objectAt(one.settings).disabled === true }))];
}

/** Each rule's pattern and effect, from version 1's `permission` and version 2's `permissions`. */
function permissionRules({ permission, permissions }: JsonObject): [string, unknown][] {
  const first = typeof permission === "string" ? { "*": permission } : objectAt(permission);
  const second = itemsOf(permissions)
    .map((rule) => objectAt(rule))
    .filter(({ resource }) => resource === "*")
    .map(({ action, effect }): [string, unknown] => [asString(action) ?? "", effect]);
  return [...Object.entries(first), ...second];
}

export const opencode: Client = {
  name: "opencode",
  fileName: /\/opencode(\.jsonc?|\/config\.json)$/,
  recognises: (root) =>
    list(root).some(({ settings }) => ["local", "remote"].some((type) => objectAt(settings).type === type)),
  userFiles,
  settingsFiles: (machine, workspace) => [...userFiles(machine), ...filesIn(workspace)],
  projectFiles: [...FILES, ...filesIn(".opencode")],
  systemFiles: (machine) =>
    filesIn(systemFolder(machine, { linux: "opencode", mac: "opencode", windows: "opencode" })),
  list,
  define(settings) {
    if (!settings.command && !settings.url && "enabled" in settings)
      throw unusable("It only switches a server that another file or your organisation defines.");
    if (typeof settings.command === "string")
      throw unusable('opencode takes "command" as a list: the program, then its arguments.');
    const [command, ...args] = itemsOf(settings.command);
    return defineServer({ ...settings, command, args, env: settings.environment }, variables);
  },
  offSwitch: "enabled",
  approvals({ name }, [own = {}, ...others]) {
    const rules = [...others, own].flatMap(permissionRules);
    // The last rule that matches decides, so one for all of a server's tools voids those before it.
    const patterns = rules.flatMap(([pattern, effect]) => {
      const isForAll = pattern === "*" || pattern === `${name}*`;
      return (isForAll ? ["*"] : afterPrefix([pattern], `${name}_`)).map((tool) => ({ tool, effect }));
    });
    const start = patterns.findLastIndex(({ tool }) => tool === "*");
    const live = patterns.filter(
      ({ tool, effect }, at) => at >= start && (tool !== "*" || effect === "allow"),
    );
    const toolsWith = (isAllowed: boolean): string[] =>
      live.filter(({ effect }) => (effect === "allow") === isAllowed).map(({ tool }) => tool);
    return { allow: toolsWith(true), except: toolsWith(false) };
  },
};
