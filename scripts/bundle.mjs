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
  "canonicalize",
  "eventsource-parser",
  "unhomoglyph",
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

/** Index files that would load far more than is used, and what stands in for each. */
const NARROWED = [
  // Messages are in English.
  { filter: /zod.v4.locales.index\.js$/, contents: 'export { default as en } from "./en.js";' },
  // lib/net needs no fetch, WebSocket, cache or mock.
  {
    filter: /node_modules.undici.index\.js$/,
    contents: `
      import request from "./lib/api/api-request.js";
      import Dispatcher from "./lib/dispatcher/dispatcher.js";
      export { default as buildConnector } from "./lib/core/connect.js";
      export { default as Agent } from "./lib/dispatcher/agent.js";
      Dispatcher.prototype.request = request;`,
  },
];

/** @type {import("esbuild").Plugin} */
const narrowIndexes = {
  name: "narrow-indexes",
  setup(bundler) {
    for (const { filter, contents } of NARROWED) bundler.onLoad({ filter }, () => ({ contents }));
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
  plugins: [otherPackagesExternal, narrowIndexes],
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
