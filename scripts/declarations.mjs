import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "./run.mjs";

const EMITTED = "dist/emitted";
const TYPES = "dist/core/types";
/** The module that an import or export names. A comment is matched too, so that its examples are left alone. */
const SPECIFIER = /\/\*[\s\S]*?\*\/|(?<=\bfrom "|\bimport[ (]")[^"]+/g;

/**
 * @param {string} text
 * @returns {string[]}
 */
export function importsOf(text) {
  return (text.match(SPECIFIER) ?? []).filter((match) => !match.startsWith("/*"));
}

/**
 * The emitted declaration that one of the project's own specifiers names.
 * @param {string} specifier
 * @param {string} importer
 * @returns {string}
 */
function resolve(specifier, importer) {
  const base = specifier.startsWith("@/")
    ? specifier.slice(2)
    : path.posix.join(path.posix.dirname(importer), specifier);
  const found = [`${base}.d.ts`, `${base}/index.d.ts`].find((file) =>
    statSync(path.join(ROOT, EMITTED, file), { throwIfNoEntry: false }),
  );
  if (!found) throw new Error(`The declarations of ${importer} import ${specifier}, which has none.`);
  return found;
}

/**
 * Writes the declarations that lib/index.ts reaches. tsc leaves specifiers as they are in the source, so each
 * is rewritten as the relative path, with an extension, that a consumer can resolve.
 * @returns {void}
 */
export function writeDeclarations() {
  run(`tsc --project scripts/tsconfig.declarations.json --outDir ${EMITTED}`);
  const reached = new Set(["lib/index.d.ts"]);
  for (const file of reached) {
    const text = readFileSync(path.join(ROOT, EMITTED, file), "utf8").replace(SPECIFIER, (match) => {
      if (!/^(@\/|\.)/.test(match)) return match;
      const imported = resolve(match, file);
      reached.add(imported);
      return `./${path.posix.relative(path.posix.dirname(file), imported)}`
        .replace(/\.d\.ts$/, ".js")
        .replace("./../", "../");
    });
    const needsNode = /"node:|\bNodeJS\.|\b(NonShared)?Buffer\b/.test(text);
    const written = path.join(ROOT, TYPES, path.relative("lib", file));
    mkdirSync(path.dirname(written), { recursive: true });
    writeFileSync(written, needsNode ? `/// <reference types="node" />\n${text}` : text);
  }
  rmSync(path.join(ROOT, EMITTED), { recursive: true });
}
