import { setMaxListeners } from "node:events";
import type { Load } from "@/lib/check/context";
import { LIMITS } from "@/lib/core/limits";
import { isProblem } from "@/lib/core/problem";
import type { MemoryLease } from "./memory-budget";
import { pace } from "./pace";
import type { Workers } from "./workers";

/** A capture that used up the check's time still gives a partial reading, which has to be analysed. */
const LEAST_STEP_MS = 3000;

/**
 * Runs one operation within its time and its share of memory. Aborting `check` with a `Problem` makes that
 * the outcome, since code below may have taken the service's refusal for a fault of the target.
 */
export async function withinLimits<T>(
  held: MemoryLease,
  workers: Workers | undefined,
  work: (check: AbortController, load: Load) => Promise<T>,
): Promise<T> {
  const check = new AbortController();
  setMaxListeners(0, check.signal);
  const timer = setTimeout(() => check.abort(), LIMITS.checkMs).unref();
  const deadline = performance.now() + LIMITS.checkMs;
  const load: Load = {
    hold(bytes) {
      try {
        held.add(bytes);
      } catch (refusal) {
        check.abort(refusal);
        throw refusal;
      }
    },
    pace,
    compute: async (task, here) =>
      workers ? workers.compute(task, here, Math.max(deadline - performance.now(), LEAST_STEP_MS)) : here(),
  };
  return work(check, load).finally(() => {
    clearTimeout(timer);
    if (isProblem(check.signal.reason)) throw check.signal.reason;
  });
}
