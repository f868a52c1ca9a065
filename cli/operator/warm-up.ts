import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** These read nothing and check nothing. */
const PAGES = ["/agents", "/tools/mcp-check", "/compare"];

/** Next loads a page's code on first use, which stalls every other request for about a second. */
export async function warmUp(listener: http.RequestListener): Promise<void> {
  const server = http.createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  try {
    for (const path of PAGES) {
      const [response] = await once(http.get({ host: "127.0.0.1", port, path, agent: false }), "response");
      await text(response);
    }
  } finally {
    server.close();
  }
}
