import { asString, type JsonObject } from "@/lib/json/value";
import { appData, type Client, type Machine, objectAt } from "../client";
import { defineServer } from "../definition";
import { combine, paths, type Syntax, syntax } from "../template";
import { commonLists } from "./unknown";

function folders(machine: Machine): string[] {
  const local = machine.env.LOCALAPPDATA || `${machine.home}/AppData/Local`;
  // The Microsoft Store's build has an %APPDATA% of its own.
  const packaged =
    machine.platform === "win32" ? [`${local}/Packages/Claude_*/LocalCache/Roaming/Claude`] : [];
  return [`${appData(machine)}/Claude`, ...packaged];
}

function isExtension(root: JsonObject): boolean {
  return "mcp_config" in objectAt(root, "server");
}

function extensionVariables(manifest: JsonObject): Syntax {
  return combine(
    paths({ __dirname: "configFolder", HOME: "home", pathSeparator: "separator", "/": "separator" }),
    syntax(/\$\{user_config\.([^{}]+)\}/g, ([written, name = ""]) => {
      const { required, default: preset = "" } = objectAt(manifest, "user_config", name);
      return {
        kind: "input",
        name,
        written,
        fallback: required && !preset ? undefined : (asString(preset) ?? JSON.stringify(preset)),
      };
    }),
  );
}

export const claudeDesktop: Client = {
  name: "Claude Desktop",
  fileName: /\/claude_desktop_config\.json$/,
  recognises: isExtension,
  userFiles: (machine) => folders(machine).map((folder) => `${folder}/claude_desktop_config.json`),
  async plugins(machine, files) {
    const found = folders(machine).map((folder) => files.find(`${folder}/Claude Extensions/*/manifest.json`));
    return Promise.all(
      (await Promise.all(found)).flat().map(async (file) => {
        const [, root = "", folder, name = ""] = /^((.*)[\\/]([^\\/]+))[\\/][^\\/]+$/.exec(file) ?? [];
        const { isEnabled } = await files.read(`${folder} Settings/${name}.json`);
        return { file, root, isOff: isEnabled === false };
      }),
    );
  },
  list(root) {
    if (!isExtension(root)) return commonLists(root);
    const settings = objectAt(root, "server", "mcp_config");
    return [{ name: asString(root.name) ?? "extension", path: ["server", "mcp_config"], settings }];
  },
  // Only an extension has variables. The configuration file is used as it is written.
  define: (settings, root) =>
    defineServer(settings, isExtension(root) ? extensionVariables(root) : undefined),
  startsIn: "home",
};
