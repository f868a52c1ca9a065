import { expect, test } from "vitest";
import { nextAttemptAt, nextCheckAt } from "./timing";

const START = new Date(0);

test.each([
  [300, 0, 0, 300],
  [300, 0, 1, 330],
  [300, 1, 0, 300],
  [300, 3, 0, 1200],
  [300, 5000, 0, 21_600],
  [86_400, 9, 0, 86_400],
])(
  "an interval of %i s, after %i failures and with jitter %i, waits %i s",
  (interval, failures, jitter, seconds) => {
    expect(nextCheckAt(START, interval, failures, () => jitter).getTime() / 1000).toBeCloseTo(seconds);
  },
);

test("a delivery is attempted eleven times", () => {
  expect([1, 10, 11].map((attempts) => nextAttemptAt(START, attempts))).toEqual([
    new Date(2000),
    new Date(86_400_000),
    null,
  ]);
});
