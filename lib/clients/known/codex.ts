import { asString, itemsOf, stringsOf } from "@/lib/json/value";
import { type Client, listAt, objectAt, systemFolder } from "../client";
import { defineServer, type Pairs, unusable } from "../definition";
import { envReference } from "../template";

const FILES = ["config.toml", "managed_config.toml"];

export const codex: Client = {
  name: "Codex",
  fileName: /\/\.codex\/[^/]*config\.toml$/,
  recognises: (root) => "mcp_servers" in root,
  // `NAME.config.toml` is a profile.
  userFiles: ({ home, env }) =>
    [...FILES, "*.config.toml"].map((file) => `${env.CODEX_HOME || `${home}/.codex`}/${file}`),
  projectFiles: [".codex/config.toml"],
  systemFiles(machine) {
    const names = { linux: "codex", mac: "", windows: "OpenAI/Codex" };
    const folder = machine.platform === "darwin" ? "/etc/codex" : systemFolder(machine, names);
    return FILES.map((file) => `${folder}/${file}`);
  },
  list: (root) => listAt(root, "mcp_servers"),
  // Codex fills in nothing within a value. Settings of their own name the variables to pass on.
  define(settings) {
    if (!settings.command && !settings.url)
      throw unusable('It has no "url" or "command". Codex may merge it into a server of another file.');
    const definition = defineServer({ ...settings, headers: settings.http_headers });
    if ("command" in definition) {
      const names = itemsOf(settings.env_vars).flatMap((item) => asString(objectAt(item).name ?? item) ?? []);
      const passed: Pairs = names.map((name) => [name, [envReference(name, { optional: true })]]);
      return { ...definition, env: [...passed, ...definition.env] };
    }
    const headers: Pairs = Object.entries(objectAt(settings, "env_http_headers")).map(([header, name]) => [
      header,
      [envReference(asString(name) ?? "", { optional: true })],
    ]);
    const token = asString(settings.bearer_token_env_var);
    if (token) headers.push(["Authorization", ["Bearer ", envReference(token)]]);
    return { ...definition, headers: [...definition.headers, ...headers] };
  },
  offSwitch: "enabled",
  approvals({ settings }) {
    const modes = Object.entries(objectAt(settings, "tools"));
    const withMode = (...wanted: string[]): string[] =>
      modes
        .filter(([, tool]) => wanted.includes(asString(objectAt(tool).approval_mode) ?? ""))
        .map(([name]) => name);
    const offered = settings.enabled_tools ? stringsOf(settings.enabled_tools) : ["*"];
    return {
      allow: [...(settings.default_tools_approval_mode === "approve" ? offered : []), ...withMode("approve")],
      except: [...stringsOf(settings.disabled_tools), ...withMode("prompt", "auto")],
    };
  },
};
