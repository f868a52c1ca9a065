import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import type { NetResponse } from "@/lib/net/types";
import { Body, isMessageEvent, mediaTypeOf } from "@/lib/subjects/mcp/capture/body";
import { POST_HEADERS } from "@/lib/subjects/mcp/capture/http-client";
import { within } from "@/lib/subjects/mcp/capture/limits";
import { sameOriginUrl } from "@/lib/subjects/mcp/capture/sse";
import type { Endpoint } from "./endpoint";
import { MAX_MESSAGE_BYTES } from "./lines";
import { type Link, type LinkEvents, SessionRenewed } from "./link";
import { errorTo, idOf, type Message, parseMessages, textOf } from "./message";
import { routingHeaders, statelessVersionOf } from "./routing-headers";

const RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
const CLOSE_TIMEOUT_MS = 1500;
const INITIALIZED = { value: { jsonrpc: "2.0", method: "notifications/initialized" } };

/** How far a stream has been read, for resuming it. */
interface Position {
  lastEventId?: string;
  retryMs?: number;
}

type Receive = LinkEvents["receive"];

/** Carries a client's messages over Streamable HTTP, with or without a session, or else over HTTP+SSE. */
export class RemoteLink implements Link {
  readonly ended: Promise<string>;
  private end!: (reason: string) => void;
  private readonly closing = new AbortController();
  /** On 2026-07-28, a request is cancelled by closing its stream. */
  private readonly cancellable = new Map<string, AbortController>();
  private isStateless = false;
  private initialize: Message | undefined;
  private version: string | undefined;
  private sessionId: string | undefined;
  /** Where an HTTP+SSE server takes its messages. */
  private postUrl: string | undefined;
  /** Requests travel side by side, so each waits here for the handshake that came before it. */
  private handshake: Promise<unknown> = Promise.resolve();
  private renewal: { of: string; done: Promise<void> } | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly events: LinkEvents,
  ) {
    setMaxListeners(0, this.closing.signal);
    this.ended = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  readonly send = (message: Message, tool?: Json): Promise<void> => {
    const { method } = message.value;
    this.noteClient(message.value);
    if (method === "notifications/cancelled" && this.isStateless) {
      this.cancellable.get(idOf(message, ["params", "requestId"]) ?? "")?.abort();
      return Promise.resolve();
    }
    const sent = (method === undefined ? Promise.resolve() : this.handshake).then(() =>
      method === "initialize" ? this.open(message, this.events.receive) : this.post(message, tool),
    );
    if (method === "initialize" || method === INITIALIZED.value.method) this.handshake = sent.catch(() => {});
    return sent;
  };

  async close(): Promise<void> {
    this.closing.abort();
    if (!this.sessionId) return;
    const request = {
      method: "DELETE",
      headers: this.sessionHeaders(),
      timeoutMs: CLOSE_TIMEOUT_MS,
    } as const;
    await this.endpoint.fetch(request).then(
      ({ discard }) => discard(),
      () => {},
    );
  }

  private noteClient(request: JsonObject): void {
    const params = asObject(request.params);
    if (request.method === "initialize") this.isStateless = false;
    else if (statelessVersionOf(request)) this.isStateless = true;
    const info =
      request.method === "initialize"
        ? params?.clientInfo
        : asObject(params?._meta)?.["io.modelcontextprotocol/clientInfo"];
    const { name, version = "0" } = asObject(info) ?? {};
    if (name) this.endpoint.userAgent = `${name}/${version}`.replace(/[^ -~]/g, "_").slice(0, 200);
  }

  private async open(initialize: Message, receive: Receive): Promise<void> {
    [this.initialize, this.sessionId, this.version] = [initialize, undefined, undefined];
    const id = idOf(initialize) ?? "";
    const response = await this.request(initialize, {}, this.closing.signal);
    if (this.postUrl) return this.readAnswer(response, initialize, this.closing.signal);
    if ([400, 404, 405].includes(response.status) && (await this.openEventStream())) {
      response.discard();
      return this.open(initialize, receive);
    }
    if (response.ok) this.sessionId = response.headers.get("mcp-session-id") ?? undefined;
    let isAnswered = false;
    const watch: Receive = (text) => {
      const answer = parseMessages(text)?.find(({ value }) => !("method" in value));
      isAnswered ||= answer !== undefined;
      this.version ??= asString(asObject(answer?.value.result)?.protocolVersion);
      return receive(text);
    };
    if (!response.ok) return this.readRefusal(response, id, watch);
    await this.read(response, {}, watch, () => isAnswered);
    if (!isAnswered) throw unanswered();
  }

  private async post(message: Message, tool: Json | undefined): Promise<void> {
    const id = "method" in message.value ? idOf(message) : undefined;
    const session = this.sessionId;
    const cancel = new AbortController();
    const signal = this.isStateless ? cancel.signal : this.closing.signal;
    if (id !== undefined) {
      if (!this.events.awaits(id)) return;
      this.cancellable.set(id, cancel);
    }
    try {
      const response = await this.request(message, routingHeaders(message.value, tool), signal);
      if (response.status === 404 && session && id !== undefined) {
        response.discard();
        await this.renew(session);
        throw new SessionRenewed();
      }
      await this.readAnswer(response, message, signal);
      if (message.value.method === INITIALIZED.value.method && !this.postUrl)
        void this.listen(this.sessionId);
    } finally {
      if (id !== undefined) this.cancellable.delete(id);
    }
  }

  private request(message: Message, more: Record<string, string>, signal: AbortSignal): Promise<NetResponse> {
    const headers = { ...POST_HEADERS, ...this.sessionHeaders(), ...more };
    return this.endpoint.fetch({ method: "POST", headers, body: textOf(message), signal }, this.postUrl);
  }

  private async readAnswer(first: NetResponse, message: Message, signal: AbortSignal): Promise<void> {
    const { receive, awaits } = this.events;
    const id = "method" in message.value ? idOf(message) : undefined;
    if (id === undefined || (this.postUrl && first.ok)) return new Body(first, () => {}).release();
    const position: Position = {};
    for (let response = first; response.ok; ) {
      const isAnswered = (): boolean => !awaits(id);
      await this.read(response, position, receive, isAnswered).catch((error: unknown) => {
        if (!position.lastEventId) throw error;
      });
      // The answer may come on the session's own stream.
      if (isAnswered() || response.status === 202) return;
      if (!position.lastEventId || this.isStateless) throw unanswered();
      await sleep(position.retryMs ?? RETRY_MS, undefined, { signal });
      response = await this.get(position, signal);
      if (!response.ok) {
        response.discard();
        throw unanswered();
      }
    }
    return this.readRefusal(first, id, receive);
  }

  /** A refusal often has a null id, which a client on stdio could not match with its request. */
  private async readRefusal(response: NetResponse, id: string, receive: Receive): Promise<void> {
    const error = asObject(parseMessages(await this.bodyOf(response).body.text())?.[0]?.value.error);
    if (typeof error?.code !== "number")
      throw new Problem("UPSTREAM_UNAVAILABLE", `The server answered with HTTP ${response.status}.`);
    await receive(textOf(errorTo(id, error)));
  }

  private async read(
    response: NetResponse,
    position: Position,
    receive: Receive,
    isDone: () => boolean,
  ): Promise<void> {
    const { body, startMessage } = this.bodyOf(response);
    if ((await body.shape()) !== "events") return receive(await body.text());
    for await (const event of body.events()) {
      startMessage();
      position.lastEventId = event.id ?? position.lastEventId;
      if (isMessageEvent(event) && event.data !== "") await receive(event.data);
      if (isDone()) return body.release();
    }
    position.retryMs = body.retryMs ?? position.retryMs;
  }

  /** A stream may last for ever, so the limit is on each of its messages. */
  private bodyOf(response: NetResponse): { body: Body; startMessage(): void } {
    let size = 0;
    const body = new Body(response, (bytes) => {
      size += bytes;
      if (size > MAX_MESSAGE_BYTES)
        throw new Problem(
          "PAYLOAD_TOO_LARGE",
          `A message is larger than ${describeBytes(MAX_MESSAGE_BYTES)}.`,
        );
    });
    const startMessage = (): void => {
      size = 0;
    };
    return { body, startMessage };
  }

  private get({ lastEventId }: Position, signal: AbortSignal): Promise<NetResponse> {
    const headers = {
      ...this.sessionHeaders(),
      accept: "text/event-stream",
      ...(lastEventId && { "last-event-id": lastEventId }),
    };
    return this.endpoint.fetch({ headers, signal });
  }

  /** Keeps the session's own stream open, on which the server sends what no request asked for. */
  private async listen(session: string | undefined): Promise<void> {
    const { signal } = this.closing;
    const position: Position = {};
    for (let failures = 0; !signal.aborted && session === this.sessionId; ) {
      try {
        const response = await this.get(position, signal);
        if (!response.ok || mediaTypeOf(response) !== "text/event-stream") return response.discard();
        failures = 0;
        await this.read(response, position, this.events.receive, () => false);
      } catch {
        failures++;
      }
      await sleep(Math.min(RETRY_MS * 2 ** failures, MAX_RETRY_MS), undefined, { ref: false });
    }
  }

  /** A client on stdio knows nothing of sessions, so the guard repeats its handshake for it. */
  private renew(lost: string): Promise<void> {
    if (this.renewal?.of === lost) return this.renewal.done;
    const done = (async () => {
      this.events.onNewSession();
      await this.open(this.initialize as Message, () => undefined);
      await this.post(INITIALIZED, undefined);
    })().catch((error: unknown) => {
      [this.sessionId, this.renewal] = [lost, undefined];
      throw error;
    });
    this.renewal = { of: lost, done };
    this.handshake = done.catch(() => {});
    return done;
  }

  /** Whether the server speaks HTTP+SSE, the transport of 2024-11-05. Its stream is the session. */
  private async openEventStream(): Promise<boolean> {
    const response = await this.get({}, this.closing.signal);
    const { body, startMessage } = this.bodyOf(response);
    const events = response.ok && (await body.shape()) === "events" ? body.events() : undefined;
    const first = events && (await within(LIMITS.requestMs, events.next()))?.value;
    if (!events || first?.event !== "endpoint") {
      response.discard();
      return false;
    }
    this.postUrl = sameOriginUrl(first.data.trim(), response.url);
    const relay = async (): Promise<void> => {
      for await (const event of events) {
        startMessage();
        if (isMessageEvent(event)) await this.events.receive(event.data);
      }
    };
    const end = (): void => this.end("The server closed its event stream.");
    relay().then(end, end);
    return true;
  }

  private sessionHeaders(): Record<string, string> {
    return {
      ...(this.version && { "mcp-protocol-version": this.version }),
      ...(this.sessionId && { "mcp-session-id": this.sessionId }),
    };
  }
}

function unanswered(): Problem {
  return new Problem("UPSTREAM_UNAVAILABLE", "The server's reply ended without an answer.");
}
