import { asString, stringsOf } from "@/lib/json/value";
import { afterPrefix, type Client, dotConfig, listAt, type Machine, objectAt } from "../client";
import { defineServer, type Pairs } from "../definition";
import { bareVariables, bracedVariables, combine, envReference, type Syntax } from "../template";

/** These run inside Goose itself. */
const BUILT_IN: unknown[] = ["builtin", "platform", "frontend"];

function folder(machine: Machine): string {
  if (machine.env.GOOSE_PATH_ROOT) return `${machine.env.GOOSE_PATH_ROOT}/config`;
  return `${dotConfig(machine)}/${machine.platform === "win32" ? "Block/goose/config" : "goose"}`;
}

export const goose: Client = {
  name: "Goose",
  fileName: /\/goose(\/config)?\/config\.yaml$/,
  recognises: (root) =>
    listAt(root, "extensions").some(({ settings }) => objectAt(settings).cmd ?? objectAt(settings).uri),
  userFiles: (machine) => [`${folder(machine)}/config.yaml`],
  settingsFiles: (machine) => [`${folder(machine)}/permission.yaml`],
  list: (root) =>
    listAt(root, "extensions").filter(({ settings }) => !BUILT_IN.includes(objectAt(settings).type)),
  define(settings) {
    // Goose keeps the values of `env_keys` in the system's keyring, and lets the environment override them.
    const keys = stringsOf(settings.env_keys);
    const envs = new Map(Object.entries(objectAt(settings, "envs")));
    // An address or a header can use the extension's own variables, and no others.
    const variables: Syntax = (text) =>
      combine(
        bracedVariables,
        bareVariables,
      )(text).map((part) => {
        if (typeof part === "string" || part.kind !== "env") return part;
        return asString(envs.get(part.name)) ?? (keys.includes(part.name) ? part : part.written);
      });
    const { cmd: command, uri: url, envs: env } = settings;
    const definition = defineServer({ ...settings, command, url, env }, command ? undefined : variables);
    if ("url" in definition) return definition;
    const passed: Pairs = keys.filter((key) => !envs.has(key)).map((key) => [key, [envReference(key)]]);
    return { ...definition, env: [...passed, ...definition.env] };
  },
  offSwitch: "enabled",
  approvals({ name, settings }, documents) {
    const offered = stringsOf(settings.available_tools);
    if (documents[0]?.GOOSE_MODE === "auto") return { allow: offered.length > 0 ? offered : ["*"] };
    const rules = documents.flatMap((root) => stringsOf(objectAt(root, "user").always_allow));
    return { allow: afterPrefix(rules, `${name}__`) };
  },
};
