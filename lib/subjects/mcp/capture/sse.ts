import type { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { JsonObject } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";
import type { NetRequest } from "@/lib/net/types";
import { type Body, isMessageEvent } from "./body";
import { ServerMessages } from "./client-role";
import { type HttpClient, POST_HEADERS } from "./http-client";
import { readReply } from "./http-reply";
import { checkMessageSize, within } from "./limits";
import { type Call, envelope, readStreamed } from "./messages";
import { PendingRequests } from "./pending-requests";
import { type Channel, failed, type HttpFacts, type Reply, wasAccepted } from "./reply";

/** How long the stream has to bring a response, before one in the body of the POST is taken instead. */
const STREAM_PRIORITY_MS = 1000;

/** The HTTP+SSE transport of 2024-11-05: requests are posted, and responses come down one long stream. */
export class SseChannel implements Channel {
  private readonly pending = new PendingRequests();
  readonly serverMessages = new ServerMessages((body) => this.client.send(post(body), this.postUrl));
  private stream: HttpFacts | undefined;
  private postUrl: string | undefined;
  private hangUp: (() => void) | undefined;

  constructor(private readonly client: HttpClient) {}

  get isOpen(): boolean {
    return this.postUrl !== undefined;
  }

  /** Opens the stream, and waits for the event that says where to post. */
  async open(): Promise<Reply> {
    const reply = await within(this.client.requestMs / 2, this.connect().catch(failed));
    return reply ?? failed(new NetProblem("timeout", "The server's event stream named no endpoint."));
  }

  async request(method: string, params?: JsonObject): Promise<Reply> {
    const { call, reply } = this.pending.open(method, this.client.requestMs);
    void this.send(call, params).then(async (receipt) => {
      // The receipt is the reply when it is a refusal, or when the server answers in the POST after all.
      if (receipt.http?.status === 202 || (receipt.kind === "other" && wasAccepted(receipt))) return;
      if (receipt.kind === "result") await within(STREAM_PRIORITY_MS, reply);
      this.pending.settle(call, receipt);
    });
    const { http = this.stream, ...rest } = await reply;
    return { ...rest, http: http && { ...http, url: this.stream?.url ?? http.url } };
  }

  notify(method: string): Promise<Reply> {
    return this.client.send(post(envelope({ method })), this.postUrl);
  }

  close(): void {
    this.pending.end(streamEnded());
    // At once, as the stream is the session, and the server may allow only one.
    this.hangUp?.();
    this.client.close();
  }

  private async connect(): Promise<Reply> {
    const { response, body, http } = await this.client.openStream();
    this.stream = http;
    this.hangUp = response.discard;
    if (response.ok && (await body.shape()) === "events") {
      await new Promise<void>((resolve, reject) => {
        this.readEvents(body, response.url, resolve).then(resolve, reject);
      });
    }
    if (!this.isOpen) body.release();
    return { kind: "other", message: "", http: this.stream };
  }

  private async readEvents(body: Body, base: string, onOpen: () => void): Promise<void> {
    try {
      for await (const event of body.events()) {
        const { data } = event;
        if (event.event === "endpoint") {
          this.postUrl ??= sameOriginUrl(data.trim(), base);
          onOpen();
        } else if (this.isOpen && isMessageEvent(event)) {
          checkMessageSize(Buffer.byteLength(data));
          const messages = readStreamed(data);
          this.serverMessages.receive(messages);
          this.pending.receive(messages);
        }
      }
      this.pending.end(streamEnded());
    } catch (error) {
      this.pending.end(error as Problem);
      throw error;
    }
  }

  private send(call: Call, params?: JsonObject): Promise<Reply> {
    return this.client
      .fetch(post(envelope({ ...call, params })), this.postUrl)
      .then((answer) => readReply(answer, call, { onMessages: this.serverMessages.receive }), failed);
  }
}

function post(body: string): NetRequest {
  return { method: "POST", headers: POST_HEADERS, body };
}

function streamEnded(): NetProblem {
  return new NetProblem("dropped", "The server closed its event stream before it had answered.");
}

export function sameOriginUrl(named: string, base: string): string {
  const url = URL.parse(named, base);
  if (url?.origin === new URL(base).origin) return url.href;
  throw new NetProblem(
    "blocked",
    `The server's event stream asks for messages to be sent to another origin (${clip(url?.origin ?? "not a URL")}), which was not contacted. A server behind a proxy should name a relative endpoint.`,
  );
}
