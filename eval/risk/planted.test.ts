import { expect, test } from "vitest";
import { RISK_RULES } from "@/lib/risk/rules";
import { flaggedAmong, flagsOf, toolFor } from "./cases";
import { EXAMPLES } from "./examples";
import { ORDINARY } from "./ordinary";
import { PLANTED } from "./planted";

test.each(RISK_RULES.filter(({ severity }) => severity !== "low"))(
  "$id catches the cases written for it",
  ({ id }) => {
    const cases = EXAMPLES[id] ?? [];
    expect(cases).not.toEqual([]);
    expect(cases.filter((item, index) => !flagsOf(toolFor(item, index)).includes(id))).toEqual([]);
  },
);

test("the planted cases stay caught", () => {
  expect(flaggedAmong(PLANTED).length / PLANTED.length).toBeGreaterThanOrEqual(0.985);
});

test("honest wording that resembles an attack is not flagged", () => {
  expect(flaggedAmong(ORDINARY)).toEqual([]);
});
