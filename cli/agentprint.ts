#!/usr/bin/env node
import { createRequire } from "node:module";
import path from "node:path";
import { compiledScript } from "./compiled";
import type * as Program from "./program";

// This runs only as built. The program is a bundle of its own: see scripts/bundle.ts.
const program = {} as { exports: typeof Program };
compiledScript(path.join(import.meta.dirname, "program.js")).runInThisContext()(
  program,
  createRequire(import.meta.url),
);

// A reader that leaves early, such as `head`, does not change the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exit(await program.exports.run(process.argv.slice(2), () => import("./operator")));
