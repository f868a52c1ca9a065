import { Problem } from "@/lib/core/problem";

export function busy(reason: string): Problem {
  return new Problem("CAPACITY_EXHAUSTED", `${reason} Try again in a few seconds.`, { retryAfterSeconds: 5 });
}
