import { setMaxListeners } from "node:events";
import { LIMITS } from "@/lib/core/limits";
import type { NetRequest, NetResponse } from "@/lib/net/types";
import type { Visit } from "@/lib/subjects/subject";
import { Body, LINGER_MS, mediaTypeOf } from "./body";
import { hasCredentials } from "./credentials";
import { byteBudget } from "./limits";
import { failed, type HttpFacts, type Reply } from "./reply";

/** The protocol sets these. A caller's own, pasted along from a curl command, would break it. */
export const PROTOCOL_HEADER =
  /^(accept|content-type|last-event-id|mcp-(method|protocol-version|session-id))$/i;

export const POST_HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};

export interface HttpAnswer {
  response: NetResponse;
  body: Body;
  http: HttpFacts;
}

/** The HTTP requests of one conversation: they share its credentials, its byte limit and its end. */
export class HttpClient {
  readonly signal: AbortSignal;
  /** How long one request may take. */
  readonly requestMs: number;
  private readonly ended = new AbortController();
  private readonly spend = byteBudget();
  private readonly credentials: NetRequest["credentials"];
  private readonly hasCredentials: boolean;

  constructor(
    readonly endpoint: string,
    private readonly visit: Visit,
  ) {
    this.signal = AbortSignal.any([visit.signal, this.ended.signal]);
    setMaxListeners(0, this.signal);
    this.requestMs = visit.timeoutMs ?? LIMITS.requestMs;
    this.hasCredentials = hasCredentials(endpoint, visit.credentials);
    const headers = Object.entries(visit.credentials ?? {}).filter(([name]) => !PROTOCOL_HEADER.test(name));
    this.credentials = { origin: new URL(endpoint).origin, headers: Object.fromEntries(headers) };
  }

  async fetch(request: NetRequest, url = this.endpoint): Promise<HttpAnswer> {
    const response = await this.visit.net.fetch(url, {
      credentials: this.credentials,
      signal: this.signal,
      maxBytes: LIMITS.mcpResponseBytes,
      timeoutMs: this.requestMs,
      ...request,
    });
    const { status, tls, headers } = response;
    const http = {
      status,
      url: response.url,
      tls,
      mediaType: mediaTypeOf(response),
      challenge: headers.get("www-authenticate"),
      retryAfter: headers.get("retry-after"),
      sentCredentials: this.hasCredentials && new URL(response.url).origin === this.credentials?.origin,
    };
    return { response, body: new Body(response, this.spend), http };
  }

  /** Opens a stream of the server's events, which may stay open for the whole check. */
  openStream(headers: Record<string, string> = {}): Promise<HttpAnswer> {
    return this.fetch({
      headers: { ...headers, accept: "text/event-stream" },
      timeoutMs: Math.max(this.requestMs, LIMITS.checkMs),
      maxBytes: LIMITS.inspectionBytes,
    });
  }

  /** Sends a request whose answer's body does not matter. */
  async send(request: NetRequest, url?: string): Promise<Reply> {
    try {
      const { body, http } = await this.fetch(request, url);
      body.release();
      return { kind: "other", message: "", http };
    } catch (error) {
      return failed(error);
    }
  }

  /** Ends whatever is still in flight. */
  close(): void {
    setTimeout(() => this.ended.abort(), LINGER_MS).unref();
  }
}
