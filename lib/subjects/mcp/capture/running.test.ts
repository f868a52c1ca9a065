import { expect, test } from "vitest";
import { stopWithProcess } from "./running";

test("any number of servers share one listener, which goes with the last of them", () => {
  const counts = () => ["exit", "SIGINT"].map((name) => process.listenerCount(name));
  const before = counts();
  const [last, ...others] = Array.from({ length: 32 }, () => stopWithProcess(() => {}));
  for (const release of others) release();
  expect(counts()).toEqual(before.map((count) => count + 1));
  last();
  expect(counts()).toEqual(before);
});
