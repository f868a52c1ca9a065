import { ensureBuilt, ensureInstalled } from "./ensure.mjs";

ensureInstalled();
ensureBuilt();
// In this same process, so that signals reach the server.
process.argv.splice(2, 0, "serve");
await import(new URL("../dist/agentprint.js", import.meta.url).href);
