import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { type ExampleAgent, exampleAgent, serve } from "@/lib/subjects/did/examples/agent";
import { listen } from "../loopback";
import { startSdkServer } from "../mcp/sdk-servers";

/** The example agent on real sockets, with an official-SDK MCP server beside it. */
export async function startAgentSite({ tls = true } = {}) {
  let agent: ExampleAgent;
  const requests: string[] = [];
  const site = await listen(
    async (incoming, outgoing) => {
      requests.push(`${incoming.method} ${incoming.url}`);
      const response = await serve(agent, await toRequest(incoming, site.port));
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
    },
    { tls },
  );
  const toRequest = async (incoming: IncomingMessage, port: number) => {
    const body = incoming.method === "POST" ? new Uint8Array(await buffer(incoming)) : undefined;
    return new Request(`${tls ? "https" : "http"}://localhost:${port}${incoming.url}`, {
      method: incoming.method,
      body,
    });
  };
  const origin = `${tls ? "https" : "http"}://localhost:${site.port}`;
  const mcp = await startSdkServer({ tls });
  agent = exampleAgent(new Date(), { home: origin, cards: origin, tools: mcp.origin });
  // There is no DNS on loopback to confirm a level.
  delete agent.document.trustLevel;
  return { agent, origin, mcp, requests, close: () => Promise.all([site.close(), mcp.close()]) };
}
