import { setMaxListeners } from "node:events";
import { LIMITS } from "@/lib/core/limits";
import type { NetRequest, NetResponse } from "@/lib/net/types";
import type { Visit } from "@/lib/subjects/subject";
import { Body, factsOf, LINGER_MS } from "./body";
import { byteBudget } from "./limits";
import { failed, type Reply } from "./reply";

/** The protocol sets these. A caller's own, pasted along from a curl command, would break it. */
const PROTOCOL_HEADER = /^(accept|content-type|last-event-id|mcp-(method|protocol-version|session-id))$/i;

export const POST_HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};

export interface HttpAnswer {
  response: NetResponse;
  body: Body;
}

/** The HTTP requests of one conversation: they share its credentials, its byte limit and its end. */
export class Link {
  readonly signal: AbortSignal;
  private readonly ended = new AbortController();
  private readonly spend = byteBudget();
  private readonly credentials: NetRequest["credentials"];

  constructor(
    readonly endpoint: string,
    private readonly visit: Visit,
  ) {
    this.signal = AbortSignal.any([visit.signal, this.ended.signal]);
    setMaxListeners(0, this.signal);
    const headers = Object.entries(visit.credentials ?? {}).filter(([name]) => !PROTOCOL_HEADER.test(name));
    this.credentials = { origin: new URL(endpoint).origin, headers: Object.fromEntries(headers) };
  }

  async fetch(request: NetRequest, url = this.endpoint): Promise<HttpAnswer> {
    const response = await this.visit.net.fetch(url, {
      credentials: this.credentials,
      signal: this.signal,
      maxBytes: LIMITS.mcpResponseBytes,
      ...request,
    });
    return { response, body: new Body(response, this.spend) };
  }

  /** Sends a request whose answer's body does not matter. */
  async tell(request: NetRequest, url?: string): Promise<Reply> {
    try {
      const { response, body } = await this.fetch(request, url);
      body.release();
      return { kind: "other", message: "", http: factsOf(response) };
    } catch (error) {
      return failed(error);
    }
  }

  /** Ends whatever is still in flight. */
  close(): void {
    setTimeout(() => this.ended.abort(), LINGER_MS).unref();
  }
}
