import { z } from "zod";
import type { Change } from "@/lib/core/shapes";
import type { LongNumbers } from "@/lib/json/long-numbers";
import { toChange } from "./changes";

export const longNumbersSchema = z
  .record(z.string(), z.string())
  .optional()
  .describe("By pointer, the digits of each number that a 64-bit float rounds");

/** The member of a snapshot, which is left out where it would be empty. */
export function recordLongNumbers(longNumbers: LongNumbers = {}): { longNumbers?: LongNumbers } {
  return Object.keys(longNumbers).length > 0 ? { longNumbers } : {};
}

/** Changes to digits that parsing loses. Those that are `seen` already need no second mention. */
export function digitChanges(
  subject: string,
  before: LongNumbers = {},
  after: LongNumbers = {},
  seen: readonly Change[],
): Change[] {
  const reported = new Set(seen.map(({ pointer }) => pointer));
  return Object.keys({ ...before, ...after })
    .filter((pointer) => before[pointer] !== after[pointer] && !reported.has(pointer))
    .map((pointer) =>
      toChange(
        subject,
        { pointer, before: before[pointer], after: after[pointer] },
        { severity: "review", summary: "A number with more digits than a 64-bit float holds differs." },
      ),
    );
}
