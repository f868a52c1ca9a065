import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { captureHttp, sessionsClosed } from "@/lib/subjects/mcp/capture/http";
import type { CapturedList } from "@/lib/subjects/mcp/capture/types";
import type { Visit } from "@/lib/subjects/subject";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { listen, loopbackNet } from "../loopback";
import { visitWith } from "../visit";

/** One request, and short ways to answer it. */
export interface Turn {
  /** The JSON-RPC method; "response" for a client's answer; else "GET /path" or "DELETE /path". */
  method: string;
  id: number | string | undefined;
  params: Record<string, unknown>;
  body: string;
  path: string;
  origin: string;
  headers: IncomingHttpHeaders;
  /** 1 for the first request with this method. */
  nth: number;
  response: ServerResponse;
  /** The text of a response with this result. */
  wrap(result: unknown): string;
  result(result: unknown, headers?: Record<string, string>): void;
  error(code: number, message?: string, more?: { status?: number; data?: unknown }): void;
  send(status: number, body?: string | Buffer | object, headers?: Record<string, string>): void;
  /** Starts an event stream, and leaves it open. */
  stream(text: string, headers?: Record<string, string>): void;
  /** Answers as a well-behaved server would. */
  asUsual(): void;
}

/** Handlers by `Turn.method`. "*" takes all that has none. */
export type Script = Record<string, (turn: Turn) => unknown>;

export function tool(name: string, description = `Does ${name}.`) {
  return { name, description, inputSchema: { type: "object" } };
}

export function namesIn({ items }: CapturedList): string[] {
  return items.map((item) => JSON.parse(item).name);
}

export const CACHING = { resultType: "complete", ttlMs: 0, cacheScope: "public" };
const SERVER_INFO = { name: "scripted", version: "1" };

export function greetingWith(members: object = {}) {
  return { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: SERVER_INFO, ...members };
}

const SESSION: Script = {
  "server/discover": (turn) => turn.error(-32601, "Method not found"),
  initialize: (turn) =>
    turn.result(greetingWith({ protocolVersion: turn.params.protocolVersion }), {
      "mcp-session-id": `session-${turn.nth}`,
    }),
  "notifications/initialized": (turn) => turn.send(202),
  response: (turn) => turn.send(202),
  "tools/list": (turn) => turn.result({ tools: [tool("a"), tool("b")] }),
  "DELETE /mcp": (turn) => turn.send(200),
};

export const STATELESS: Script = {
  "server/discover": (turn) =>
    turn.result({ supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, ...CACHING }),
  initialize: (turn) =>
    turn.error(-32022, "Unsupported", { status: 400, data: { supported: ["2026-07-28"] } }),
  "tools/list": (turn) => turn.result({ tools: [tool("a"), tool("b")], ...CACHING }),
};

/** A session server on loopback, with tools "a" and "b", that departs from the protocol as `script` says. */
export async function scriptedServer(script: Script = {}, { tls = false } = {}) {
  const turns: Turn[] = [];
  const seen = (method: string) => turns.filter((turn) => turn.method === method);
  const listener = await listen(
    async (request, response) => {
      const body = await text(request).catch(() => "");
      const { id, method: called = "response", params = {} } = body ? JSON.parse(body) : {};
      const path = request.url ?? "";
      const method = request.method === "POST" ? called : `${request.method} ${path}`;
      const json = { "content-type": "application/json" };
      const turn: Turn = {
        ...{ method, id, params, body, path, response },
        origin: listener.origin,
        headers: request.headers,
        nth: seen(method).length + 1,
        wrap: (result) => JSON.stringify({ jsonrpc: "2.0", id, result }),
        result: (result, headers) => turn.send(200, turn.wrap(result), headers),
        error: (code, message = "Refused", { status = 200, data } = {}) =>
          turn.send(status, { jsonrpc: "2.0", id, error: { code, message, data } }),
        send: (status, content = "", headers = {}) => {
          const bytes =
            typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content);
          response.writeHead(status, { ...json, ...headers }).end(bytes);
        },
        stream: (events, headers) =>
          void response.writeHead(200, { "content-type": "text/event-stream", ...headers }).write(events),
        asUsual: () => void (SESSION[method] ?? (() => turn.send(404)))(turn),
      };
      turns.push(turn);
      await (script[method] ?? script["*"] ?? turn.asUsual)(turn);
    },
    { tls },
  );
  onTestFinished(listener.close);
  const url = `${listener.origin}/mcp`;
  return {
    url,
    origin: listener.origin,
    turns,
    seen,
    capture: (visit?: Partial<Visit>) => captureAt(url, visit),
  };
}

export async function captureAt(url: string, visit?: Partial<Visit>) {
  const net = await loopbackNet();
  onTestFinished(async () => {
    await sessionsClosed();
    await net.close();
  });
  return captureHttp(parseUrlTarget(url), visitWith(net, visit));
}

export async function captureScripted(script: Script, visit?: Partial<Visit>) {
  return (await scriptedServer(script)).capture(visit);
}

export function rulesIn({ findings }: { findings: { rule: string }[] }): string[] {
  return findings.map(({ rule }) => rule);
}

export function problem(code: string, words: RegExp | string) {
  return { code, message: expect.stringMatching(words) };
}
