import type { Net } from "@/lib/net/types";
import type { Visit } from "@/lib/subjects/subject";

export function visitWith(net: Net, overrides: Partial<Visit> = {}): Visit {
  return {
    net,
    now: () => new Date(),
    signal: new AbortController().signal,
    progress: () => {},
    follow: () => Promise.reject(new Error("This test follows no other target.")),
    ...overrides,
  };
}
