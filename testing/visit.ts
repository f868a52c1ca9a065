import type { Visit } from "@/lib/inspection/subject";
import type { Net } from "@/lib/net/types";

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
