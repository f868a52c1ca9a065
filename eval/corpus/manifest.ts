import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export const SPLITS = ["dev", "held-out"] as const;
export type Split = (typeof SPLITS)[number];

export interface GitSource {
  /** `owner/name` on GitHub. */
  repository: string;
  commit: string;
  /** A JSON file, or a folder (ending in `/`) with one tool in each file. */
  path: string;
  /** The members that lead to the server, in a file that holds more. */
  members?: string[];
}

export interface NpmSource {
  package: string;
  version: string;
  /** The script to run, from the package's root, and its arguments. */
  command: string[];
}

export interface Entry {
  name: string;
  vendor: string;
  split: Split;
  /** That of the repository or package. The text is the server's authors'. */
  licence: string;
  source: GitSource | NpmSource;
}

export function readManifest(): Entry[] {
  const lines = readFileSync(new URL("manifest.jsonl", import.meta.url), "utf8");
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Five vendors in eight, chosen by name alone, so that no finding can sway the split. */
export function mayBeHeldOut(vendor: string): boolean {
  return createHash("sha256").update(vendor).digest().readUInt8(0) < 160;
}
