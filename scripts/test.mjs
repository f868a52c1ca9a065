import { findBrowser } from "./browser.mjs";
import { ensureBuilt, ensureGenerated, ensureInstalled } from "./ensure.mjs";
import { run } from "./run.mjs";

ensureInstalled();
const browser = await findBrowser();
const skipped = [
  !browser &&
    "the browser tests: install Chromium, run `npx playwright install chromium`, or set TEST_BROWSER to a browser's path",
  !process.env.TEST_DATABASE_URL &&
    "the PostgreSQL tests: set TEST_DATABASE_URL to a server where they may create databases, such as postgres://postgres@127.0.0.1/postgres",
].filter(Boolean);

if (skipped.length > 0 && process.env.TEST_NO_SKIPS) {
  for (const tests of skipped) console.error(`TEST_NO_SKIPS is set, but this run would skip ${tests}.`);
  process.exit(1);
}

ensureGenerated();
run("biome check --error-on-warnings .");
run("tsc");
ensureBuilt();
run("vitest run");
if (browser) run("playwright test");
for (const tests of skipped) console.warn(`Skipped ${tests}.`);
