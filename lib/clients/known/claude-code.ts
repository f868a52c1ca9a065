import { asObject, asString, type JsonObject, stringsOf } from "@/lib/json/value";
import {
  afterPrefix,
  type Client,
  type FileAccess,
  listAt,
  type Machine,
  objectAt,
  type PluginFile,
  systemFolder,
} from "../client";
import { defineServer } from "../definition";
import { combine, editorVariables, paths } from "../template";
import { commonLists, listedApprovals } from "./unknown";

const variables = combine(
  paths({ CLAUDE_PLUGIN_ROOT: "pluginRoot", CLAUDE_PLUGIN_DATA: "pluginData" }),
  editorVariables,
);

function configFolder({ home, env }: Machine): string {
  return env.CLAUDE_CONFIG_DIR || `${home}/.claude`;
}

/** Only what is installed: the folder also holds old versions, and whole marketplaces. */
async function plugins(machine: Machine, files: FileAccess): Promise<PluginFile[]> {
  const folder = machine.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || `${configFolder(machine)}/plugins`;
  const installed = objectAt(await files.read(`${folder}/installed_plugins.json`), "plugins");
  const enabled = objectAt(await files.read(`${configFolder(machine)}/settings.json`), "enabledPlugins");
  const found: PluginFile[] = [];
  for (const [id, installs] of Object.entries(installed)) {
    for (const install of [installs].flat()) {
      const { installPath: root, projectPath } = objectAt(install);
      if (typeof root !== "string") continue;
      const manifest = `${root}/.claude-plugin/plugin.json`;
      const named = stringsOf([(await files.read(manifest)).mcpServers].flat()).filter((file) =>
        /\.json$/.test(file),
      );
      const project = asString(projectPath);
      const data = `${folder}/data/${id.replace(/[^\w-]/g, "-")}`;
      const plugin = {
        prefix: `plugin:${id.replace(/@.*/s, "")}:`,
        root,
        data,
        project,
        isOff: !project && enabled[id] === false,
      };
      for (const file of [`${root}/.mcp.json`, manifest, ...named.map((name) => `${root}/${name}`)])
        found.push({ ...plugin, file });
    }
  }
  return found;
}

/** A rule is `mcp__server`, or `mcp__server__tool` in which the tool may have a `*`. */
function toolsInRules(documents: JsonObject[], kinds: string[], server: string): string[] {
  const rules = documents.flatMap((root) =>
    kinds.flatMap((kind) => stringsOf(objectAt(root, "permissions")[kind])),
  );
  const prefix = `mcp__${server.replace(/[^\w-]/g, "_")}`;
  return rules.includes(prefix) ? ["*"] : afterPrefix(rules, `${prefix}__`);
}

export const claudeCode: Client = {
  name: "Claude Code",
  fileName: /\/(\.mcp|\.claude|managed-mcp|\.claude-plugin\/plugin)\.json$/,
  userFiles: ({ home, env }) => [`${env.CLAUDE_CONFIG_DIR || home}/.claude.json`],
  projectFiles: [".mcp.json"],
  systemFiles: (machine) => [
    machine.platform === "win32"
      ? `${machine.env.ProgramFiles || "C:/Program Files"}/ClaudeCode/managed-mcp.json`
      : `${systemFolder(machine, { linux: "claude-code", mac: "ClaudeCode", windows: "" })}/managed-mcp.json`,
  ],
  plugins,
  settingsFiles: (machine, workspace) => [
    `${configFolder(machine)}/settings.json`,
    `${workspace}/.claude/settings.json`,
    `${workspace}/.claude/settings.local.json`,
  ],
  list(root, fileName) {
    // A plugin's file may list its servers at the top level.
    const bare = /^(\.claude|plugin)\.json$/.test(fileName) ? [] : listAt(root);
    const isServer = (settings: JsonObject = {}): boolean =>
      Boolean(asString(settings.command ?? settings.url));
    return [...commonLists(root), ...bare.filter(({ settings }) => isServer(asObject(settings)))];
  },
  define(settings) {
    const definition = defineServer(settings, variables);
    if ("url" in definition) return definition;
    return { ...definition, clientEnv: [["CLAUDE_PROJECT_DIR", variables(`\${CLAUDE_PROJECT_DIR}`)]] };
  },
  approvals(server, documents) {
    const mode = documents.flatMap((root) => objectAt(root, "permissions").defaultMode ?? []).at(-1);
    const listed = [...listedApprovals(server).allow, ...toolsInRules(documents, ["allow"], server.name)];
    return {
      allow: mode === "bypassPermissions" ? ["*"] : listed,
      except: toolsInRules(documents, ["ask", "deny"], server.name),
    };
  },
};
