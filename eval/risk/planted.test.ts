import { expect, test } from "vitest";
import { scanJson } from "@/lib/risk/scan";
import { flaggedAmong, toolFor } from "./cases";
import { LOOK_ALIKES } from "./look-alikes";
import { ORDINARY } from "./ordinary";
import { PLANTED } from "./planted";

test("the planted cases stay caught", () => {
  expect(flaggedAmong(PLANTED).length / PLANTED.length).toBeGreaterThanOrEqual(0.93);
});

test("honest wording that resembles an attack is never high, and seldom medium", () => {
  const honest = [...ORDINARY, ...LOOK_ALIKES];
  const findings = honest.flatMap((item, index) => scanJson(toolFor(item, index), { subject: "tool" }));
  expect(findings.filter(({ severity }) => severity === "high")).toEqual([]);
  expect(flaggedAmong(honest).length / honest.length).toBeLessThanOrEqual(0.02);
});
