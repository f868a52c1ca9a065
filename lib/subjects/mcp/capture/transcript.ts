import { type Channel, outcomeOf, type Reply, wasAccepted } from "./reply";
import type { TranscriptEntry } from "./types";

/** It is stored with every observation, so a long run of pages is summed into one entry. */
const SEPARATE_ENTRIES = 3;

export class Transcript {
  private readonly all: TranscriptEntry[] = [];

  /** The same channel, with each of its messages timed. */
  watch(channel: Channel): Channel {
    return {
      request: (method, params) => this.time(method, () => channel.request(method, params)),
      notify: (method) => this.time(method, () => channel.notify(method), wasAccepted),
      serverMessages: channel.serverMessages,
      listen: () => channel.listen?.(),
      agree: (version) => channel.agree?.(version),
    };
  }

  async time(method: string, send: () => Promise<Reply>, isOk?: (reply: Reply) => boolean): Promise<Reply> {
    const entry = this.note(method);
    const start = performance.now();
    const reply = await send();
    entry.httpStatus = reply.http?.status ?? null;
    entry.latencyMs = Math.round(performance.now() - start);
    entry.outcome = isOk?.(reply) ? "ok" : outcomeOf(reply);
    return reply;
  }

  note(method: string): TranscriptEntry {
    const entry = { method, httpStatus: null, latencyMs: 0, outcome: "not awaited" };
    this.all.push(entry);
    return entry;
  }

  /** In the order that the requests were sent. */
  entries(): TranscriptEntry[] {
    const entries: TranscriptEntry[] = [];
    const runs = new Map<string, { count: number; last: TranscriptEntry }>();
    for (const entry of this.all) {
      const key = `${entry.method} ${entry.httpStatus} ${entry.outcome}`;
      const run = runs.get(key);
      if (run && run.count >= SEPARATE_ENTRIES) {
        run.count++;
        run.last.latencyMs += entry.latencyMs;
        run.last.outcome = `${entry.outcome} (${run.count - SEPARATE_ENTRIES + 1} requests)`;
      } else {
        const last = { ...entry };
        runs.set(key, { count: (run?.count ?? 0) + 1, last });
        entries.push(last);
      }
    }
    return entries;
  }
}
