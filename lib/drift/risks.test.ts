import { expect, it } from "vitest";
import type { Finding } from "@/lib/core/shapes";
import { newRisks } from "./risks";

const KNOWN: Finding = {
  rule: "hidden-text",
  category: "risk",
  severity: "medium",
  subject: "search",
  pointer: "/examples/0",
  excerpt: "…",
  decoded: "one",
  why: "It is hidden.",
  fix: "Remove it.",
};

it.each<Partial<Finding>>([
  { rule: "another" },
  { severity: "high" },
  { subject: "send" },
  { excerpt: "other words" },
  { decoded: "two" },
])("counts a risk finding with %o as new", (difference) => {
  const finding = { ...KNOWN, ...difference };
  expect(newRisks([KNOWN], [finding])).toEqual([finding]);
});

it("counts a second copy as new, but not one that moved", () => {
  const moved = { ...KNOWN, pointer: "/examples/1" };
  expect(newRisks([KNOWN], [moved])).toEqual([]);
  expect(newRisks([KNOWN], [KNOWN, moved])).toEqual([moved]);
});

it("leaves out findings that are low or of other categories", () => {
  expect(newRisks([], [{ ...KNOWN, severity: "low" }])).toEqual([]);
  expect(newRisks([], [{ ...KNOWN, category: "conformance" }])).toEqual([]);
});
