// Writes agentprint-core-VERSION.tgz to the project root: the library and the command, without the service.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { importsOf } from "./declarations.mjs";
import { ensureBundled, ensureInstalled } from "./ensure.mjs";
import { ROOT, run } from "./run.mjs";

const README = `# agentprint-core

The \`agentprint\` command and library, without the web service.

\`\`\`sh
npx --no -- agentprint mcp https://example.com/mcp
\`\`\`

See [the command line](docs/command-line.md), [the library](docs/library.md) and [gating CI](docs/ci.md).
`;

const full = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));

/**
 * The code is bundled, so the package depends only on what its declarations import.
 * @returns {Record<string, string>}
 */
function dependencies() {
  const types = path.join(ROOT, "dist/core/types");
  const text = readdirSync(types, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFileSync(path.join(types, file), "utf8"))
    .join("\n");
  const names = importsOf(text).flatMap(
    (specifier) => /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? [],
  );
  const ranges = [...new Set(names)].sort().map((name) => {
    if (!full.dependencies[name])
      throw new Error(`The library's types import ${name}, which is no dependency.`);
    return [name, full.dependencies[name]];
  });
  // Any version, so that the consumer's own copy is the one that is used.
  if (text.includes('<reference types="node" />')) ranges.unshift(["@types/node", ">=20"]);
  return Object.fromEntries(ranges);
}

if (!existsSync(path.join(ROOT, "node_modules"))) ensureInstalled();
ensureBundled();

const { version, description, type, engines, exports, types } = full;
const bin = { agentprint: "dist/core/agentprint.js" };
const manifest = {
  name: "agentprint-core",
  version,
  description,
  type,
  engines,
  exports,
  types,
  bin,
  dependencies: dependencies(),
};

const folder = mkdtempSync(path.join(tmpdir(), "agentprint-core-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
for (const entry of ["dist/core", "docs", "public/policy.schema.json", "CHANGELOG.md"]) {
  cpSync(path.join(ROOT, entry), path.join(folder, entry), {
    recursive: true,
    filter: (file) => !file.endsWith(".png"),
  });
}
writeFileSync(path.join(folder, "README.md"), README);
writeFileSync(path.join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
run(`npm pack "${folder}" --loglevel=warn`);
