import http from "node:http";
import { text } from "node:stream/consumers";

interface Sending {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Calls a running app, with a connection for each request. Unlike `fetch`, it sends any path and any header. */
export function clientOf(base: string) {
  async function send(path: string, { body: sent, ...options }: Sending = {}) {
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      const headers = { connection: "keep-alive", ...options.headers };
      http
        .request(base, { ...options, headers, path, agent: false }, resolve)
        .on("error", reject)
        .end(sent);
    });
    const content = await text(response);
    const body = response.headers["content-type"]?.includes("json") ? JSON.parse(content) : content;
    return { status: response.statusCode, headers: response.headers, body };
  }
  const get = (path: string, query: Record<string, string> = {}, headers: Record<string, string> = {}) =>
    send(`${path}?${new URLSearchParams(query)}`, { headers });
  return {
    send,
    get,
    /** A string or buffer is sent as it is; anything else as JSON. */
    post: (path: string, body: unknown, headers: Record<string, string> = {}) =>
      send(path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body),
      }),
    check: (endpoint: string, headers?: Record<string, string>) =>
      get("/api/v1/mcp/inspect", { endpoint }, headers),
    badge: async (endpoint: string) =>
      /<title>(.*?)<\/title>/.exec((await get("/badge/mcp", { endpoint })).body)?.[1],
    watch: async ({ id, token }: { id: string; token: string }, headers: Record<string, string> = {}) =>
      (await get(`/api/v1/watches/${id}`, {}, { ...headers, authorization: `Bearer ${token}` })).body,
    /** The whole history, oldest first. */
    async history(endpoint: string) {
      const entries = [];
      let page = (await get("/api/v1/mcp/history", { endpoint, limit: "200" })).body;
      for (entries.push(...page.history); page.nextCursor; entries.push(...page.history))
        page = (await get("/api/v1/mcp/history", { endpoint, limit: "200", cursor: page.nextCursor })).body;
      return entries.reverse();
    },
  };
}
