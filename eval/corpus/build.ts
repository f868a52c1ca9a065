import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { program } from "commander";
import type { JsonObject } from "@/lib/json/value";
import { fetchCommit, readFromGit } from "./git";
import { type Entry, readManifest, SPLITS } from "./manifest";
import { install, readFromNpm } from "./npm";

program
  .name("npm run corpus --")
  .argument("<folder>", "where to write dev/ and held-out/")
  .showHelpAfterError()
  .parse();

const folder = path.resolve(program.processedArgs[0]);
const downloads = path.join(folder, ".downloads");
const fileOf = ({ split, name }: Entry): string => path.join(folder, split, `${name}.json`);

async function gather({ name, source }: Entry): Promise<JsonObject> {
  if ("repository" in source) {
    const gitDir = path.join(downloads, "git", source.repository);
    fetchCommit(gitDir, source);
    return readFromGit(gitDir, source);
  }
  const prefix = path.join(downloads, "npm", name);
  install(prefix, source);
  return readFromNpm(prefix, source);
}

const entries = readManifest();
const files = new Set(entries.map(fileOf));
for (const split of SPLITS) {
  const parent = path.join(folder, split);
  mkdirSync(parent, { recursive: true });
  const stray = readdirSync(parent).find(
    (file) => file.endsWith(".json") && !files.has(path.join(parent, file)),
  );
  if (stray)
    program.error(`${path.join(parent, stray)} is not in the manifest, and would be counted. Remove it.`);
}

let missing = 0;
for (const entry of entries.filter((entry) => !existsSync(fileOf(entry)))) {
  try {
    writeFileSync(fileOf(entry), `${JSON.stringify(await gather(entry), null, 1)}\n`);
  } catch (error) {
    missing++;
    console.error(`${entry.name}: ${error instanceof Error ? error.message : error}`);
  }
}
console.log(`${entries.length - missing} of ${entries.length} servers are in ${folder}.`);
if (missing > 0) {
  console.error("Run this again to retry the rest.");
  process.exitCode = 1;
} else rmSync(downloads, { recursive: true, force: true });
