import { vi } from "vitest";

/** Retries an assertion until it holds, with patience enough for a busy machine. */
export function eventually<T>(assertion: () => T | Promise<T>) {
  return vi.waitFor(assertion, { timeout: 60_000, interval: 100 });
}
