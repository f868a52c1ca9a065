import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { Server as FirstGenerationServer } from "@modelcontextprotocol/sdk/server/index.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import {
  CallToolRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { listen } from "../loopback";

export const SDK_MODES = ["STATELESS", "SESSION", "SSE"] as const;
type SdkMode = (typeof SDK_MODES)[number];

/** Read anew for every request, so a test may assign to any of these while the server runs. */
interface SdkServerState {
  mode: SdkMode;
  tools: object[];
  /** Declared only when set. */
  prompts?: object[];
  instructions?: string;
  pageSize?: number;
  /** The name of each tool that was called. */
  calls: string[];
  /** Added to every HTTP request. */
  delayMs?: number;
  /** The `Authorization` value without which the answer is 401. */
  authorization?: string;
  /** Sees every request first. It answers those for which it resolves to false. */
  authorize?(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

const SERVER_INFO = { name: "notes", version: "1.0.0" };

export function sampleTools() {
  const takes = (name: string) => ({
    type: "object",
    properties: { [name]: { type: "string" } },
    required: [name],
  });
  return [
    {
      name: "search_notes",
      description: "Find notes that contain a phrase.",
      inputSchema: takes("query"),
      annotations: { readOnlyHint: true },
    },
    { name: "delete_note", description: "Delete one note.", inputSchema: takes("id") },
  ];
}

/** A server built on the official SDK, on loopback at `url`. `requests` logs "METHOD /path" of each request. */
export async function startSdkServer({
  tls = false,
  ...initial
}: Partial<SdkServerState> & { tls?: boolean } = {}) {
  const state: SdkServerState = { mode: "STATELESS", tools: sampleTools(), calls: [], ...initial };
  const requests: string[] = [];
  const stateless = createMcpHandler(() => currentServer(state), { legacy: "reject" });
  const handlers = {
    STATELESS: toNodeHandler(stateless),
    SESSION: sessions(state),
    SSE: eventStreams(state),
  };
  const listener = await listen(
    async (request, response) => {
      requests.push(`${request.method} ${request.url}`);
      if (state.delayMs) await sleep(state.delayMs);
      if (state.authorize && !(await state.authorize(request, response))) return;
      if (!/^\/(mcp|messages)\b/.test(request.url ?? "")) return void response.writeHead(404).end();
      if (state.authorization && request.headers.authorization !== state.authorization) {
        return void response.writeHead(401, { "www-authenticate": 'Bearer realm="notes"' }).end();
      }
      await handlers[state.mode](request, response);
    },
    { tls },
  );
  return Object.assign(state, {
    url: `${listener.origin}/mcp`,
    origin: listener.origin,
    server: listener.server,
    requests,
    close: listener.close,
  });
}

export type SdkServer = Awaited<ReturnType<typeof startSdkServer>>;

/**
 * Starts an official-SDK server over stdio. Its tools are the JSON in the file that its argument or
 * MCP_TOOLS_FILE names, or in MCP_TOOLS. With MCP_ERA=legacy it runs on the SDK's first generation.
 */
export const STDIO_SERVER = {
  command: process.execPath,
  args: [fileURLToPath(new URL("stdio-server.mjs", import.meta.url))],
};

function optionsOf({ prompts, instructions }: SdkServerState) {
  return { capabilities: { tools: {}, ...(prompts && { prompts: {} }) }, instructions };
}

function toolPage({ tools, pageSize = tools.length }: SdkServerState, cursor = "0") {
  const end = Number(cursor) + pageSize;
  return {
    tools: tools.slice(Number(cursor), end) as never[],
    ...(end < tools.length && { nextCursor: String(end) }),
  };
}

function called({ calls }: SdkServerState, name: string) {
  calls.push(name);
  return { content: [{ type: "text" as const, text: `called ${name}` }] };
}

function currentServer(state: SdkServerState) {
  const server = new Server(SERVER_INFO, optionsOf(state));
  server.setRequestHandler("tools/list", ({ params }) => toolPage(state, params?.cursor));
  server.setRequestHandler("tools/call", ({ params }) => called(state, params.name));
  if (state.prompts) server.setRequestHandler("prompts/list", () => ({ prompts: state.prompts as never[] }));
  return server;
}

function sessions(state: SdkServerState) {
  const open = new Map<string, NodeStreamableHTTPServerTransport>();
  return async (request: IncomingMessage, response: ServerResponse) => {
    const id = request.headers["mcp-session-id"];
    let transport = open.get(String(id));
    if (id && !transport) return void response.writeHead(404).end();
    if (!transport) {
      const created = new NodeStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (session) => void open.set(session, created),
        onsessionclosed: (session) => void open.delete(session),
      });
      await currentServer(state).connect(created);
      transport = created;
    }
    await transport.handleRequest(request, response);
  };
}

function eventStreams(state: SdkServerState) {
  const open = new Map<string, SSEServerTransport>();
  return async (request: IncomingMessage, response: ServerResponse) => {
    if (request.method !== "GET") {
      const transport = open.get(new URL(request.url ?? "", "http://x").searchParams.get("sessionId") ?? "");
      return transport ? transport.handlePostMessage(request, response) : void response.writeHead(405).end();
    }
    const server = new FirstGenerationServer(SERVER_INFO, optionsOf(state));
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => toolPage(state, params?.cursor));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => called(state, params.name));
    if (state.prompts) server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: state.prompts }));
    const transport = new SSEServerTransport("/messages", response);
    open.set(transport.sessionId, transport);
    response.on("close", () => open.delete(transport.sessionId));
    await server.connect(transport);
  };
}
