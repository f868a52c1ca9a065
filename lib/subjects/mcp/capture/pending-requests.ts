import type { Problem } from "@/lib/core/problem";
import { unanswered } from "./limits";
import { type Call, idOf, isResponse, type Message, replyAmong, toReply } from "./messages";
import { failed, type Reply } from "./reply";

/** Pairs responses with requests, where all of them come down one stream. */
export class PendingRequests {
  private lastId = 0;
  private readonly waiting = new Map<Call, (reply: Reply) => void>();
  private ending: Problem | undefined;

  /** Without `timeoutMs`, the request waits until `end` is called. */
  open(method: string, timeoutMs?: number): { call: Call; reply: Promise<Reply> } {
    const call = { id: ++this.lastId, method };
    if (this.ending) return { call, reply: Promise.resolve(failed(this.ending)) };
    const reply = new Promise<Reply>((resolve) => {
      const timeOut = (ms: number): void => this.settle(call, failed(unanswered(method, ms)));
      const timer = timeoutMs === undefined ? undefined : setTimeout(timeOut, timeoutMs, timeoutMs);
      this.waiting.set(call, (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      });
    });
    return { call, reply };
  }

  receive(messages: Message[]): void {
    for (const call of this.waiting.keys()) {
      const reply = replyAmong(messages, call);
      if (reply) this.settle(call, reply);
    }
    // An error that names no request is taken as an answer only where it is plain what was refused.
    const error = messages.find(
      (one) => isResponse(one) && idOf(one) === null && one.value.jsonrpc && one.value.error,
    );
    const [oldest, another] = this.waiting.keys();
    if (error && oldest && (!another || oldest.method === "server/discover")) {
      this.settle(oldest, toReply(error, oldest));
    }
  }

  settle(call: Call, reply: Reply): void {
    this.waiting.get(call)?.(reply);
    this.waiting.delete(call);
  }

  /** Fails what is waiting, and whatever is asked later. The first cause stands. */
  end(problem: Problem): void {
    this.ending ??= problem;
    for (const call of this.waiting.keys()) this.settle(call, failed(this.ending));
  }
}
