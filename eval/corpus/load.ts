import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isObject, itemsOf, type JsonObject } from "@/lib/json/value";
import { SPLITS } from "./manifest";

export interface Server {
  name: string;
  /** The whole file, as the command would read it. */
  text: string;
  tools: JsonObject[];
}

export interface ServerSet {
  name: string;
  /** Report only counts for such a set: once its text has been read, it no longer tests anything. */
  heldOut: boolean;
  servers: Server[];
}

/** One server for each JSON file in the folder, in order of name. */
export function loadServers(folder: string): Server[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  if (files.length === 0) throw new Error(`${folder} holds no servers.`);
  return files.sort().map((file) => {
    const text = readFileSync(path.join(folder, file), "utf8");
    return { name: path.parse(file).name, text, tools: itemsOf(JSON.parse(text).tools).filter(isObject) };
  });
}

/** `tools` and `tools-2026` of the reference data, then `dev` and `held-out` if there is a corpus. */
export function loadServerSets(dataDir: string, corpusDir?: string): ServerSet[] {
  const load = (parent: string, name: string): ServerSet => ({
    name,
    heldOut: name === "held-out",
    servers: loadServers(path.join(parent, name)),
  });
  return [
    ...["tools", "tools-2026"].map((name) => load(dataDir, name)),
    ...(corpusDir ? SPLITS.map((name) => load(corpusDir, name)) : []),
  ];
}
