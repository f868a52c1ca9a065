import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

/** What only the hosted service may import. */
const SERVICE_ONLY = /^(next|react|react-dom|pg|pg-boss|@prisma|@electric-sql|pglite-prisma-adapter)(\/|$)/;

const refuseServicePackages: Plugin = {
  name: "refuse-service-packages",
  setup(bundler) {
    bundler.onResolve({ filter: SERVICE_ONLY }, ({ path: name }) => ({
      errors: [{ text: `The library and the command must not import ${name}: agentprint-core lacks it.` }],
    }));
  },
};

const operatorIsBuiltApart: Plugin = {
  name: "operator-is-built-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/operator$/ }, () => ({ path: "./operator.js", external: true }));
  },
};

/** Zod's messages in some fifty other languages are half of its code, which every start would parse. */
const withoutZodLocales: Plugin = {
  name: "without-zod-locales",
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
  },
};

/**
 * The official client's stdio module imports its schemas, of which a local command needs none. As a copy of
 * their own they are dropped as unused. Shared with the OAuth code, they would load with every local command.
 */
const stdioWithoutSchemas: Plugin = {
  name: "stdio-without-schemas",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/src-/ }, ({ path: file, importer, resolveDir }) =>
      /client[\\/]dist[\\/]stdio\.mjs$/.test(importer)
        ? { path: path.join(resolveDir, file), suffix: "?stdio", sideEffects: false }
        : undefined,
    );
  },
};

const COMMON = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  mainFields: ["module", "main"],
  // Each `import()` becomes a file of its own, so a command reads only the code that it runs.
  splitting: true,
  outdir: "dist",
  // Less to read at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "warning",
} satisfies BuildOptions;

function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${path.basename(folder)}\n\n${readFileSync(path.join(folder, file), "utf8")}`),
  );
  return notices.join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
const [core] = await Promise.all([
  // dist/core is all of agentprint-core. It holds the parts of other packages that it uses.
  build({
    ...COMMON,
    entryPoints: {
      agentprint: "cli/agentprint.ts",
      "core/agentprint": "cli/agentprint-core.ts",
      "core/index": "lib/index.ts",
    },
    chunkNames: "core/[name]-[hash]",
    plugins: [refuseServicePackages, operatorIsBuiltApart, withoutZodLocales, stdioWithoutSchemas],
    metafile: true,
    // Bundled CommonJS asks for Node's own modules with `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  build({
    ...COMMON,
    entryPoints: { operator: "cli/operator/index.ts", worker: "lib/server/worker.ts" },
    chunkNames: "service/[name]-[hash]",
    packages: "external",
  }),
]);
writeFileSync("dist/core/LICENSES.txt", licencesOf(core.metafile));
