import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { saveBytecode } from "@/cli/compiled";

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

const otherPackagesExternal: Plugin = {
  name: "other-packages-external",
  setup(bundler) {
    bundler.onResolve({ filter: /^(@[^/]|[^.@/])/ }, ({ path: name, importer, kind }) => {
      const isOwn = kind === "entry-point" || importer.includes("node_modules");
      return isOwn || INLINED.includes(name.split("/")[0] ?? "") ? undefined : { external: true };
    });
  },
};

/** Files that would load far more than is used, and what stands in for each. */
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
  // Nor does it offer HTTP/2.
  { filter: /undici.lib.dispatcher.client-h2\.js$/, contents: "" },
];

const narrowIndexes: Plugin = {
  name: "narrow-indexes",
  setup(bundler) {
    for (const { filter, contents } of NARROWED) bundler.onLoad({ filter }, () => ({ contents }));
  },
};

const COMMON = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  plugins: [otherPackagesExternal, narrowIndexes],
  // Less to read at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
} satisfies BuildOptions;

rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...COMMON,
    entryPoints: { agentprint: "cli/agentprint.ts", worker: "lib/server/worker.ts" },
    splitting: true,
    format: "esm",
    // Inlined CommonJS asks for Node's own modules with `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  // One script, since only a script's bytecode can be saved. Each part still runs only when it is imported.
  build({
    ...COMMON,
    entryPoints: { program: "cli/program.ts" },
    format: "cjs",
    supported: { "dynamic-import": false },
    banner: { js: '(function (module, require) { "use strict";' },
    footer: { js: "})" },
  }),
]);
saveBytecode("dist/program.js");

const folders = builds
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
const notices = [...new Set(folders)].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${path.basename(folder)}\n\n${readFileSync(path.join(folder, file), "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", notices.join("\n\n"));
