import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "../loopback";

export const ERAS = ["STATELESS", "SESSION", "SSE"] as const;

export interface Exchange {
  /** The JSON-RPC method, or else the HTTP one. */
  method: string;
  id?: number;
  params: { cursor?: string; _meta?: object };
  request: IncomingMessage;
  response: ServerResponse;
  /** Answers by the book. */
  proceed(): void;
  /** Sends a JSON-RPC response with these members, by the era's own route. */
  answer(members: object): void;
  http(status: number, body?: string | Buffer, headers?: Record<string, string>): void;
}

export interface Publication {
  era: (typeof ERAS)[number];
  /** The exact text of each tool, page by page. */
  pages: string[][];
  prompts: object[];
  instructions?: string;
  capabilities: object;
  encoding: BufferEncoding;
  /** Refuses initialize while a session is open. */
  oneSession: boolean;
  /** Sees every request first. */
  gate(exchange: Exchange): unknown;
}

/** A server of any era that refuses whatever its revision lets it refuse. Assign to it to change what it publishes. */
export async function strictServer(given: Partial<Publication> = {}) {
  const server: Publication = {
    era: "SESSION",
    pages: [['{"name":"get_time","description":"Gets the time.","inputSchema":{"type":"object"}}']],
    prompts: [],
    capabilities: { tools: {}, prompts: {}, resources: {} },
    encoding: "utf8",
    oneSession: false,
    gate: (exchange) => exchange.proceed(),
    ...given,
  };
  const sessions = new Map<string, "new" | "ready">();
  let stream: ServerResponse | undefined;
  let opened = 0;

  function resultOf(method: string, cursor = "0"): string | undefined {
    const { era, pages, prompts, capabilities, instructions } = server;
    const serverInfo = { name: "strict", version: "1" };
    const next = Number(cursor) + 1;
    const hello =
      era === "STATELESS"
        ? { "server/discover": { supportedVersions: ["2026-07-28"], capabilities, instructions } }
        : { initialize: { protocolVersion: "2025-06-18", capabilities, instructions, serverInfo } };
    const result = {
      ...hello,
      "tools/list": { tools: "TOOLS", nextCursor: next < pages.length ? String(next) : undefined },
      "prompts/list": { prompts },
      "resources/list": { resources: [] },
      "resources/templates/list": { resourceTemplates: [] },
    }[method];
    const _meta = { "io.modelcontextprotocol/serverInfo": serverInfo };
    const modern = era === "STATELESS" && { resultType: "complete", ttlMs: 0, cacheScope: "public", _meta };
    return (
      result && JSON.stringify({ ...result, ...modern }).replace('"TOOLS"', () => `[${pages[next - 1]}]`)
    );
  }

  /** The HTTP status with which the era refuses this request, if it does. */
  function refusalOf({ method, params, request: { headers, url } }: Exchange): number | undefined {
    if (server.era === "SSE") return url === "/messages" ? undefined : 405;
    if (headers.accept !== "application/json, text/event-stream") return 406;
    const version = headers["mcp-protocol-version"];
    if (server.era === "STATELESS") {
      return version === "2026-07-28" && headers["mcp-method"] === method && params._meta ? undefined : 400;
    }
    if (method === "initialize") return server.oneSession && sessions.size > 0 ? 400 : undefined;
    const state = sessions.get(String(headers["mcp-session-id"]));
    return version !== "2025-06-18" || !state || (state === "new" && method.endsWith("/list"))
      ? 400
      : undefined;
  }

  const listener = await listen(async (request, response) => {
    const body = await text(request).catch(() => "");
    const { id, method = request.method, params = {} } = JSON.parse(body || "{}");
    const http: Exchange["http"] = (status, content, headers) =>
      void response.writeHead(status, { "content-type": "application/json", ...headers }).end(content);
    const send = (members: string) => {
      const message = Buffer.from(`{"jsonrpc":"2.0","id":${id},${members}}`, server.encoding);
      if (server.era !== "SSE") return http(200, message);
      stream?.write(Buffer.concat([Buffer.from("event: message\ndata: "), message, Buffer.from("\n\n")]));
      if (!response.headersSent) http(202);
    };
    const answer = (members: object) => send(JSON.stringify(members).slice(1, -1));
    const proceed = () => {
      if (request.url?.includes("well-known")) return http(404);
      if (method === "GET" && server.era === "SSE") {
        stream = response.writeHead(200, { "content-type": "text/event-stream" });
        return void stream.write("event: endpoint\ndata: /messages\n\n");
      }
      const refusal = refusalOf(exchange);
      if (refusal) return http(refusal);
      const session = String(request.headers["mcp-session-id"]);
      if (method === "DELETE") sessions.delete(session);
      else if (sessions.has(session)) sessions.set(session, "ready");
      if (id === undefined) return http(202);
      if (method === "initialize" && server.era === "SESSION") {
        sessions.set(`s${++opened}`, "new");
        response.setHeader("mcp-session-id", `s${opened}`);
      }
      const result = resultOf(method, params.cursor);
      return result ? send(`"result":${result}`) : answer({ error: { code: -32601, message: "No" } });
    };
    const exchange: Exchange = { method, id, params, request, response, proceed, answer, http };
    await server.gate(exchange);
  });
  onTestFinished(listener.close);
  return Object.assign(server, { url: `${listener.origin}/mcp`, origin: listener.origin, sessions });
}

/** A gate that treats one method its own way. */
export function on(method: string, handle: Publication["gate"]): Publication["gate"] {
  return (exchange) => (exchange.method === method ? handle(exchange) : exchange.proceed());
}
