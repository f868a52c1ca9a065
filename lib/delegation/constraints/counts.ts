import * as z from "zod";
import type { Evaluation, Kind } from "./constraint";

const count = z.int().min(0);

function evaluateCount(most: number): Evaluation {
  return most === 0
    ? { met: false, detail: "It allows no calls at all." }
    : { met: null, detail: "Only whoever sees the calls can count them." };
}

function ceiling(name: string): Kind<number> {
  return {
    spellings: { [name]: count },
    narrows: (child, parent) => child <= parent,
    evaluate: evaluateCount,
  };
}

export const totalCalls = ceiling("maxActions");
export const concurrentCalls = ceiling("maxConcurrent");

export const callRate: Kind<{ calls: number; seconds: number }> = {
  spellings: {
    maxCallsPerHour: count.transform((calls) => ({ calls, seconds: 3600 })),
    maxCallsPerDay: count.transform((calls) => ({ calls, seconds: 86_400 })),
    rateLimit: z
      .strictObject({ max_actions: count, window_secs: z.int().min(1) })
      .transform((rate) => ({ calls: rate.max_actions, seconds: rate.window_secs })),
  },
  cumulative: true,
  // The most that the child could spend within one of the parent's windows.
  narrows: (child, parent) => child.calls * Math.ceil(parent.seconds / child.seconds) <= parent.calls,
  evaluate: ({ calls }) => evaluateCount(calls),
};

/** The number of further hops, as in the specification. */
export const delegationDepth: Kind<number> = {
  spellings: { maxDelegationDepth: count },
  narrows: (child, parent) => child < parent,
  evaluate: () => ({ met: true, detail: "The chain is no deeper than this allows." }),
};
