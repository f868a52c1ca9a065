#!/usr/bin/env node
import module from "node:module";
import { run } from "./program";

// From Node 22, later runs skip compiling the code that a command loads.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

// A reader that leaves early, such as `head`, does not change the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exit(await run(process.argv.slice(2)));
