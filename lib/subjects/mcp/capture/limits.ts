import { describeBytes, LIMITS } from "@/lib/core/limits";
import { numeral } from "@/lib/core/wording";
import type { Json } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";

/** Counts what one conversation has read. The function throws once that is past the limit. */
export function byteBudget(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= LIMITS.inspectionBytes) return;
    const limit = describeBytes(LIMITS.inspectionBytes);
    throw new NetProblem("size", `The server's answers together are larger than the limit of ${limit}.`);
  };
}

export function checkMessageSize(bytes: number): void {
  if (bytes <= LIMITS.mcpResponseBytes) return;
  const limit = describeBytes(LIMITS.mcpResponseBytes);
  throw new NetProblem("size", `One of the server's messages is larger than the limit of ${limit}.`);
}

const MAX_SERVER_VALUES = 50_000;

/** Unlike definitions, what a server says of itself is handled as parsed values, each of which has a cost. */
export function checkValueCount(values: Json[]): void {
  const waiting = [...values];
  for (const value of waiting) {
    const children = typeof value === "object" && value !== null ? Object.values(value) : [];
    if (waiting.length + children.length > MAX_SERVER_VALUES) {
      const what = "The server's info, capabilities, instructions and _meta";
      throw new NetProblem("size", `${what} hold more than ${numeral(MAX_SERVER_VALUES)} values.`);
    }
    waiting.push(...children);
  }
}

export function outOfTime(): NetProblem {
  return new NetProblem("timeout", "The server had not finished answering when the check's time ran out.");
}

export function unanswered(method: string, ms: number): NetProblem {
  return new NetProblem("timeout", `The server had not answered ${method} after ${Math.round(ms) / 1000} s.`);
}

/** The value of `work`, or undefined if that takes longer than `ms`. The work goes on either way. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ms, undefined);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
