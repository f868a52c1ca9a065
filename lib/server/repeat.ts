import { setTimeout as sleep } from "node:timers/promises";

/** Does `work` now and then again `ms` after each time it ends. Stopping aborts its signal and waits for it. */
export function repeat(ms: number, work: (signal: AbortSignal) => Promise<void>): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = (async () => {
    while (!signal.aborted) {
      await work(signal);
      await sleep(ms, null, { signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return loop;
    },
  };
}
