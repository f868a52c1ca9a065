// A server with no dependencies, so that the lock file beside it holds from any folder.
import { createInterface } from "node:readline";

const serverInfo = { name: "notes", version: "1.0.0" };
const results = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo },
  "tools/list": {
    tools: [{ name: "list_notes", description: "List the notes.", inputSchema: { type: "object" } }],
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method } = JSON.parse(line);
  const answer = results[method]
    ? { result: results[method] }
    : { error: { code: -32601, message: "Unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
