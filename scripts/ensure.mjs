import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeDeclarations } from "./declarations.mjs";
import { ROOT, run } from "./run.mjs";

const NOT_BUILT_FROM = /\.test\.tsx?$|^lib[\\/]store[\\/]generated/;
const SOURCES = [
  "app",
  "cli",
  "components",
  "lib",
  "prisma",
  "public",
  "scripts",
  "next.config.mjs",
  "package.json",
  "package-lock.json",
];

/**
 * @param {string} entry A file or folder of the project.
 * @returns {string[]}
 */
function filesIn(entry) {
  const stats = statSync(path.join(ROOT, entry), { throwIfNoEntry: false });
  if (!stats || NOT_BUILT_FROM.test(entry)) return [];
  if (!stats.isDirectory()) return [entry];
  return readdirSync(path.join(ROOT, entry))
    .sort()
    .flatMap((name) => filesIn(path.join(entry, name)));
}

/**
 * Runs a step unless its stamp shows that it last ran on these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} step
 * @returns {void}
 */
function unlessCurrent(stamp, inputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  const digest = hash.digest("hex");
  const stampFile = path.join(ROOT, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) return;
  step();
  writeFileSync(stampFile, digest);
}

/** @returns {void} */
export function ensureInstalled() {
  // No dependency needs its install script, and Prisma's would download an engine that is never used.
  unlessCurrent("node_modules/.agentprint-stamp", ["package-lock.json"], () =>
    run("npm ci --ignore-scripts --include=dev --loglevel=error"),
  );
}

/** @returns {void} */
export function ensureGenerated() {
  unlessCurrent("lib/store/generated/.stamp", ["prisma/schema.prisma", "package-lock.json"], () =>
    run("prisma generate"),
  );
}

/** @returns {void} */
export function ensureBundled() {
  ensureGenerated();
  unlessCurrent("dist/.stamp", SOURCES, () => {
    run("tsx scripts/bundle.ts");
    writeDeclarations();
  });
}

/** @returns {void} */
export function ensureBuilt() {
  ensureBundled();
  // A Turbopack build breaks once it is packed and installed elsewhere.
  unlessCurrent(".next/.stamp", SOURCES, () => run("next build --webpack", { NODE_ENV: "production" }));
}
