import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

/** What every check loads. As hundreds of files of their own, these would take most of a command's time. */
const INLINED = [
  "zod",
  "undici",
  "commander",
  "jsonc-parser",
  "ipaddr.js",
  "lru-cache",
  "entities",
  "p-limit",
];

/** @type {import("esbuild").Plugin} */
const otherPackagesExternal = {
  name: "other-packages-external",
  setup(bundler) {
    bundler.onResolve({ filter: /^(@[^/]|[^.@/])/ }, ({ path: name, importer, kind }) => {
      const isOwn = kind === "entry-point" || importer.includes("node_modules");
      return isOwn || INLINED.includes(name.split("/")[0] ?? "") ? undefined : { external: true };
    });
  },
};

/**
 * Messages are in English, and the other languages are a third of zod.
 * @type {import("esbuild").Plugin}
 */
const zodInEnglish = {
  name: "zod-in-english",
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { agentprint: "cli/agentprint.ts", worker: "lib/server/worker.ts" },
  outdir: "dist",
  bundle: true,
  // Each command loads only the chunks that it needs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  plugins: [otherPackagesExternal, zodInEnglish],
  // Less to parse at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  // Inlined CommonJS asks for Node's own modules with `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = [...new Set(folders)].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${path.basename(folder)}\n\n${readFileSync(path.join(folder, file), "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", notices.join("\n\n"));
