import { asObject, asString, itemsOf, type JsonObject } from "@/lib/json/value";
import { type Client, type Listing, objectAt } from "../client";
import { defineServer, unusable } from "../definition";
import { bracedVariables, combine, syntax } from "../template";
import { commonLists } from "./unknown";

const FILES = [
  "mcpServers/*.json",
  "mcpServers/*.yaml",
  "mcpServers/*.yml",
  "agents/*.yaml",
  "assistants/*.yaml",
];

const secrets = syntax(
  /\$\{\{ {0,9}(secrets|inputs)\.([^\s{}]+) {0,9}\}\}/g,
  ([written, kind, name = ""]) => ({
    kind: kind === "secrets" ? "env" : "input",
    name,
    written,
  }),
);

function listItems(parent: JsonObject, path: string[]): Listing[] {
  return itemsOf(parent[path.at(-1) ?? ""]).map((settings, index) => {
    const { name, uses } = objectAt(settings);
    return { name: asString(name ?? uses) ?? `server ${index + 1}`, path: [...path, index], settings };
  });
}

export const continueDev: Client = {
  name: "Continue",
  fileName: /\/\.continue\/(config\.(yaml|json)|(mcpServers|agents|assistants)\/[^/]+)$/,
  recognises: (root) => Array.isArray(root.mcpServers),
  userFiles: ({ home, env }) =>
    ["config.yaml", "config.json", ...FILES].map(
      (file) => `${env.CONTINUE_GLOBAL_DIR || `${home}/.continue`}/${file}`,
    ),
  projectFiles: FILES.map((file) => `.continue/${file}`),
  envFiles: [".env", ".continue/.env"],
  list: (root, fileName) =>
    root.command || root.url
      ? [{ name: fileName.replace(/\.json$/, ""), path: [], settings: root }]
      : [
          ...listItems(root, ["mcpServers"]),
          ...listItems(objectAt(root, "experimental"), ["experimental", "modelContextProtocolServers"]),
          ...commonLists(root),
        ],
  define(given, root) {
    if (given.uses)
      throw unusable("It is a block from Continue's hub, and the file does not say how to reach it.");
    const settings = asObject(given.transport) ?? given;
    const key = asString(settings.apiKey);
    const headers = {
      ...objectAt(settings, "headers"),
      ...objectAt(settings, "requestOptions", "headers"),
      ...(key && { Authorization: `Bearer ${key}` }),
    };
    // The JSON files that it takes from other clients spell a secret as `${NAME}`.
    const variables = Array.isArray(root.mcpServers) ? secrets : combine(secrets, bracedVariables);
    return defineServer({ ...settings, headers }, variables);
  },
};
