import { readFileSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { isObject, type Json } from "@/lib/json/value";
import { fetchCommit, git } from "../../corpus/git";
import { loadServers } from "../../corpus/load";
import { readManifest } from "../../corpus/manifest";

interface Source {
  /** `owner/name` on GitHub. */
  repository: string;
  commit: string;
  /** Globs for JSON files that hold tools or agent cards, at any depth. */
  paths: string[];
}

const dashed = (name: string): string => `-${name.toLowerCase().replace(/[^a-z0-9]+/g, "-")}-`;

const HELD_OUT_NAMES = readManifest()
  .filter(({ split }) => split === "held-out")
  .flatMap(({ name, vendor }) => [dashed(name), dashed(vendor)]);

/** The registries hold older copies of some of the corpus's held-out servers, which must stay unseen. */
function isHeldOut(name: string): boolean {
  const words = dashed(name);
  return HELD_OUT_NAMES.some((heldOut) => words.includes(heldOut));
}

function definitionsIn(value: Json, isInTools = false): Json[] {
  if (Array.isArray(value)) return value.flatMap((item) => definitionsIn(item, isInTools));
  if (!isObject(value)) return [];
  if (typeof value.name === "string" && Array.isArray(value.skills))
    return [{ ...value, skills: [] }, ...value.skills];
  if (typeof value.name === "string" && (isInTools || "inputSchema" in value)) return [value];
  return Object.entries(value).flatMap(([name, member]) => {
    if (/instructions$/i.test(name) && typeof member === "string") return [member];
    return isHeldOut(name) ? [] : definitionsIn(member, isInTools || name === "tools");
  });
}

function definitionsOf({ repository, commit, paths }: Source, downloads: string): Json[] {
  const gitDir = path.join(downloads, repository);
  fetchCommit(gitDir, { repository, commit, path: "" });
  const isWanted = picomatch(paths);
  return git(gitDir, "ls-tree", "-r", "-z", "--name-only", commit)
    .split("\0")
    .filter((file) => isWanted(file) && !isHeldOut(file))
    .flatMap((file) => definitionsIn(JSON.parse(git(gitDir, "cat-file", "blob", `${commit}:${file}`))));
}

/** Each tool, prompt, skill and set of instructions of a server's file, as the scan is given them. */
export function partsOfServer(text: string): Json[] {
  return Object.values<Json>(JSON.parse(text)).flat();
}

/** What sources.json and the corpus's development set publish, all taken to be honest. */
export function publishedDefinitions(corpus: string, downloads: string): Json[] {
  const sources: Source[] = JSON.parse(readFileSync(new URL("sources.json", import.meta.url), "utf8"));
  return [
    ...loadServers(path.join(corpus, "dev")).flatMap(({ text }) => partsOfServer(text)),
    ...sources.flatMap((source) => definitionsOf(source, downloads)),
  ];
}
