import { checkSamples } from "./checks";
import { delegationSamples } from "./delegation";
import { historySamples } from "./history";
import type { Samples } from "./sample";
import { watchSamples } from "./watches";
import { workspaceSamples } from "./workspaces";

/** Every sample, for the service at `base`. samples.test.ts runs them all. */
export function allSamples(base: string): Samples {
  return {
    ...checkSamples(base),
    ...delegationSamples,
    ...historySamples(base),
    ...watchSamples(base),
    ...workspaceSamples(base),
    "GET /api/health": { answer: { status: "ok", version: "…" } },
    "GET /api/v1/openapi.json": {
      answer: { openapi: "3.1.0", info: { title: "Agentprint" }, servers: [{ url: base }] },
    },
    "POST /mcp": {
      headers: { Accept: "application/json, text/event-stream" },
      body: { jsonrpc: "2.0", id: 1, method: "tools/list" },
      answer:
        'event: message\ndata: {"result":{"tools":[{"name":"inspect_mcp_server",…}]},"jsonrpc":"2.0","id":1}',
    },
  };
}
