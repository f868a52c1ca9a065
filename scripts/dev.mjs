import { ensureGenerated, ensureInstalled } from "./ensure.mjs";
import { run } from "./run.mjs";

ensureInstalled();
ensureGenerated();
// Next reloads the pages; tsx restarts the server when anything below them changes.
run('tsx watch --clear-screen=false --exclude ".next/**" scripts/serve-dev.ts');
