import { LIMITS } from "@/lib/core/limits";
import type { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { JsonObject } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";
import type { NetRequest } from "@/lib/net/types";
import { type Body, factsOf, isMessageEvent } from "./body";
import { readReply } from "./http-reply";
import { checkMessageSize, within } from "./limits";
import { type Link, POST_HEADERS } from "./link";
import { answerer, type Call, envelope, readStreamed } from "./messages";
import { type Channel, failed, type HttpFacts, type Reply, wasAccepted } from "./reply";
import { Switchboard } from "./switchboard";

const ENDPOINT_WAIT_MS = 5000;
/** How long the stream has to bring a response, before one in the body of the POST is taken instead. */
const STREAM_PRIORITY_MS = 1000;

/** The HTTP+SSE transport of 2024-11-05: requests are posted, and responses come down one long stream. */
export class SseChannel implements Channel {
  private readonly switchboard = new Switchboard();
  private readonly onMessages = answerer((body) => this.link.tell(post(body), this.postUrl));
  private stream: HttpFacts | undefined;
  private postUrl: string | undefined;
  private hangUp: (() => void) | undefined;

  constructor(private readonly link: Link) {}

  get isOpen(): boolean {
    return this.postUrl !== undefined;
  }

  /** Opens the stream, and waits for the event that says where to post. */
  async open(): Promise<Reply> {
    const reply = await within(ENDPOINT_WAIT_MS, this.connect().catch(failed));
    return reply ?? failed(new NetProblem("timeout", "The server's event stream named no endpoint."));
  }

  async request(method: string, params?: JsonObject): Promise<Reply> {
    const { call, reply } = this.switchboard.open(method, LIMITS.requestMs);
    void this.send(call, params).then(async (receipt) => {
      // The receipt is the reply when it is a refusal, or when the server answers in the POST after all.
      if (receipt.http?.status === 202 || (receipt.kind === "other" && wasAccepted(receipt))) return;
      if (receipt.kind === "result") await within(STREAM_PRIORITY_MS, reply);
      this.switchboard.settle(call, receipt);
    });
    const { http = this.stream, ...rest } = await reply;
    return { ...rest, http: http && { ...http, url: this.stream?.url ?? http.url } };
  }

  notify(method: string): Promise<Reply> {
    return this.link.tell(post(envelope({ method })), this.postUrl);
  }

  close(): void {
    this.switchboard.end(streamEnded());
    // At once, as the stream is the session, and the server may allow only one.
    this.hangUp?.();
    this.link.close();
  }

  private async connect(): Promise<Reply> {
    const { response, body } = await this.link.fetch({
      headers: { accept: "text/event-stream" },
      timeoutMs: LIMITS.checkMs,
      maxBytes: LIMITS.inspectionBytes,
    });
    this.stream = factsOf(response);
    this.hangUp = response.discard;
    if (response.ok && (await body.shape()) === "events") {
      await new Promise<void>((resolve, reject) => {
        this.listen(body, response.url, resolve).then(resolve, reject);
      });
    }
    if (!this.isOpen) body.release();
    return { kind: "other", message: "", http: this.stream };
  }

  private async listen(body: Body, base: string, onOpen: () => void): Promise<void> {
    try {
      for await (const event of body.events()) {
        const { data } = event;
        if (event.event === "endpoint") {
          this.postUrl ??= sameOriginUrl(data.trim(), base);
          onOpen();
        } else if (this.isOpen && isMessageEvent(event)) {
          checkMessageSize(Buffer.byteLength(data));
          const messages = readStreamed(data);
          this.onMessages(messages);
          this.switchboard.receive(messages);
        }
      }
      this.switchboard.end(streamEnded());
    } catch (error) {
      this.switchboard.end(error as Problem);
      throw error;
    }
  }

  private send(call: Call, params?: JsonObject): Promise<Reply> {
    return this.link
      .fetch(post(envelope({ ...call, params })), this.postUrl)
      .then((answer) => readReply(answer, call, { onMessages: this.onMessages }), failed);
  }
}

function post(body: string): NetRequest {
  return { method: "POST", headers: POST_HEADERS, body };
}

function streamEnded(): NetProblem {
  return new NetProblem("dropped", "The server closed its event stream before it had answered.");
}

function sameOriginUrl(named: string, base: string): string {
  const url = URL.parse(named, base);
  if (url?.origin === new URL(base).origin) return url.href;
  throw new NetProblem(
    "blocked",
    `The server's event stream asks for messages to be sent to another origin (${clip(url?.origin ?? "not a URL")}), which was not contacted. A server behind a proxy should name a relative endpoint.`,
  );
}
