import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Options } from "./measure";

/** Every definition in the reference data's `tools` folder. */
export function allTools(dataDir: string): Options["tools"] {
  const folder = path.join(dataDir, "tools");
  return readdirSync(folder)
    .sort()
    .flatMap((file) => JSON.parse(readFileSync(path.join(folder, file), "utf8")).tools);
}

/** 1,000 real definitions, ordered so that any first few are spread evenly over the servers' lists. */
export function realTools(dataDir: string): Options["tools"] {
  const all = allTools(dataDir);
  const stride = 24;
  const spread = Array.from({ length: stride }, (_, offset) =>
    all.filter((_tool, index) => index % stride === offset),
  ).flat();
  return [...new Map(spread.map((tool) => [tool.name, tool])).values()].slice(0, 1000);
}
