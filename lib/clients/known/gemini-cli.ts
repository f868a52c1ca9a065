import { stringsOf } from "@/lib/json/value";
import { type Client, listAt, objectAt, systemFolder } from "../client";
import { defineServer } from "../definition";
import { bareVariables, bracedVariables, combine, paths } from "../template";

const variables = combine(
  paths({
    extensionPath: "configFolder",
    workspacePath: "workspace",
    pathSeparator: "separator",
    "/": "separator",
  }),
  bracedVariables,
  bareVariables,
);

export const geminiCli: Client = {
  name: "Gemini CLI",
  fileName: /\/(\.gemini\/settings|gemini-extension)\.json$/,
  recognises: (root) =>
    listAt(root, "mcpServers").some(({ settings }) => {
      const { url, httpUrl, trust } = objectAt(settings);
      return (httpUrl && !url) || trust !== undefined;
    }),
  userFiles: ({ home, env }) =>
    ["settings.json", "extensions/*/gemini-extension.json"].map(
      (file) => `${env.GEMINI_CLI_HOME || home}/.gemini/${file}`,
    ),
  projectFiles: [".gemini/settings.json"],
  systemFiles(machine) {
    const folder = systemFolder(machine, { linux: "gemini-cli", mac: "GeminiCli", windows: "gemini-cli" });
    return [`${folder}/settings.json`, `${folder}/system-defaults.json`];
  },
  envFiles: [".gemini/.env", ".env"],
  list(root) {
    const excluded = stringsOf(objectAt(root, "mcp").excluded);
    return listAt(root, "mcpServers").map((listing) => ({
      ...listing,
      isOff: excluded.includes(listing.name),
    }));
  },
  define({ httpUrl, url, ...rest }) {
    // It prefers `httpUrl` to `url`, and either to a command.
    const address = httpUrl || url;
    return defineServer({ ...rest, url: address, type: address ? "http" : "stdio" }, variables);
  },
  approvals({ settings: { trust, includeTools, excludeTools } }) {
    const offered = includeTools ? stringsOf(includeTools) : ["*"];
    return { allow: trust === true ? offered : [], except: stringsOf(excludeTools) };
  },
};
