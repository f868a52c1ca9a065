import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";
import type { NetRequest } from "@/lib/net/types";
import { isMessageEvent } from "./body";
import { ServerMessages } from "./client-role";
import { STATELESS_VERSION } from "./handshake";
import { type HttpAnswer, type HttpClient, POST_HEADERS } from "./http-client";
import { type Listener, readReply } from "./http-reply";
import { type Call, envelope, readStreamed } from "./messages";
import { type Channel, failed, faultOf, lacksMethod, messageOf, type Reply, wasAccepted } from "./reply";
import type { Transcript } from "./transcript";

const DEFAULT_RETRY_MS = 100;
const MAX_RESUMPTIONS = 20;
const CLOSE_TIMEOUT_MS = 2000;

/** Each DELETE that is under way, and its endpoint. */
const closing = new Map<Promise<void>, string>();

/** Sessions are closed after the answer is given. A process that is about to exit waits for that here. */
export async function sessionsClosed(): Promise<void> {
  await Promise.all(closing.keys());
}

export function sessionsClosingAt(endpoint: string): Promise<void>[] {
  return [...closing].filter(([, at]) => at === endpoint).map(([work]) => work);
}

/** The Streamable HTTP transport, with or without a session. */
export class StreamableChannel implements Channel {
  private lastId = 0;
  private version: string | undefined;
  private sessionId: string | undefined;
  private initializing: Promise<unknown> | undefined;
  readonly serverMessages = new ServerMessages((body) => this.client.send(this.post(body)));

  constructor(
    private readonly client: HttpClient,
    private readonly transcript: Transcript,
  ) {}

  agree(version: string): void {
    this.version = version;
  }

  request(method: string, params?: JsonObject): Promise<Reply> {
    const reply = this.sendTwiceIfDropped(() => this.exchange(method, params));
    if (method === "initialize") this.initializing = reply;
    return reply;
  }

  notify(method: string): Promise<Reply> {
    return this.sendTwiceIfDropped(() => this.client.send(this.post(envelope({ method }))));
  }

  /** A session's requests and notifications may come on a stream of their own. The server need not offer it. */
  listen(): void {
    if (this.sessionId) this.readOwnStream().catch(() => {});
  }

  private async readOwnStream(): Promise<void> {
    const { response, body } = await this.client.openStream(this.headers());
    if (!response.ok || (await body.shape()) !== "events") return body.release();
    for await (const event of body.events())
      if (isMessageEvent(event)) this.serverMessages.receive(readStreamed(event.data));
  }

  /** Returns at once. The DELETE has a time limit of its own, as the check's may have run out. */
  close(): void {
    if (this.sessionId) this.transcript.note("DELETE");
    const work = (async () => {
      // An initialize sent on a wrong guess may be about to open a session.
      await this.initializing;
      this.client.close();
      if (!this.sessionId) return;
      const headers = { accept: POST_HEADERS.accept, ...this.headers() };
      await this.client.send({ method: "DELETE", headers, signal: undefined, timeoutMs: CLOSE_TIMEOUT_MS });
    })().finally(() => closing.delete(work));
    closing.set(work, this.client.endpoint);
  }

  /** A kept-alive connection may close just as it is reused, and nothing that we send does harm twice. */
  private async sendTwiceIfDropped(send: () => Promise<Reply>): Promise<Reply> {
    const reply = await send().catch(failed);
    return faultOf(reply) === "dropped" ? send().catch(failed) : reply;
  }

  private async exchange(method: string, params?: JsonObject): Promise<Reply> {
    const call = { id: ++this.lastId, method };
    const deadline = performance.now() + this.client.requestMs;
    const hadSession = this.sessionId !== undefined;
    const answer = await this.client.fetch(this.post(envelope({ ...call, params }), method));
    if (method === "initialize" && answer.response.ok) {
      this.sessionId = answer.response.headers.get("mcp-session-id") || undefined;
    }
    const reply = await this.readResuming(answer, call, deadline);
    return { ...reply, sessionLost: hadSession && saysSessionEnded(reply) };
  }

  /** A server may end the stream early, and expect a GET that names the last event it sent. */
  private async readResuming(first: HttpAnswer, call: Call, deadline: number): Promise<Reply> {
    let lastEventId: string | undefined;
    let pause = DEFAULT_RETRY_MS;
    const listener: Listener = {
      onMessages: this.serverMessages.receive,
      onEventId: (id) => {
        lastEventId = id;
      },
    };
    for (let answer = first, resumptions = 0; ; resumptions++) {
      const reply = await readReply(answer, call, listener);
      const brokeOff = faultOf(reply) === "dropped" || (reply.kind === "other" && wasAccepted(reply));
      if (!brokeOff || !lastEventId) return reply;
      pause = answer.body.retryMs ?? pause;
      const timeoutMs = Math.round(deadline - performance.now() - pause);
      const mayResume = this.version !== STATELESS_VERSION && timeoutMs > 0 && resumptions < MAX_RESUMPTIONS;
      if (!mayResume) throw cutShort(call);
      // If the check ends meanwhile, the next request says so.
      await sleep(pause, undefined, { signal: this.client.signal }).catch(() => {});
      const headers = { ...this.headers(), accept: "text/event-stream", "last-event-id": lastEventId };
      answer = await this.client.fetch({ headers, timeoutMs });
      if (!answer.response.ok) {
        answer.body.release();
        throw cutShort(call);
      }
    }
  }

  private post(body: string, method?: string): NetRequest {
    const routing = method && this.version === STATELESS_VERSION ? { "mcp-method": method } : undefined;
    return { method: "POST", headers: { ...POST_HEADERS, ...this.headers(), ...routing }, body };
  }

  private headers(): Record<string, string> {
    return {
      ...(this.version && { "mcp-protocol-version": this.version }),
      ...(this.sessionId && { "mcp-session-id": this.sessionId }),
    };
  }
}

/** It counts as a dropped connection, so the request is made once more under a fresh id. */
function cutShort({ method }: Call): NetProblem {
  return new NetProblem("dropped", `The server's event stream ended before it had answered ${method}.`);
}

/** The protocol says 404. Servers built from the SDK's examples say 400. */
function saysSessionEnded(reply: Reply): boolean {
  const status = reply.http?.status;
  return status === 404 ? !lacksMethod(reply) : status === 400 && /session/i.test(messageOf(reply));
}
