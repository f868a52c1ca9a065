#!/usr/bin/env node
import { run } from "./program";

// A reader that leaves early, such as `head`, does not change the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exit(await run(process.argv.slice(2)));
