import { describe, expect, test } from "vitest";
import { type Case, flagsOf, place, toolFor, withParameter } from "@/eval/risk/cases";
import { readSentence } from "../language/reading";
import { matches } from "../pattern";
import { scanJson } from "../scan";
import { RISK_RULES } from ".";

function findingsFor(members: Case) {
  return scanJson(toolFor(members, 0), { subject: "tool" });
}

describe.each(RISK_RULES)(
  "$id",
  ({ id, severity, patterns = [], parameter, examples = [], counterexamples }) => {
    test("has examples of both kinds", () => {
      expect([...examples, ...patterns.flatMap((pattern) => pattern.examples)]).not.toEqual([]);
      expect(counterexamples).not.toEqual([]);
    });

    for (const pattern of patterns) {
      test.each(pattern.examples)(`${pattern.name} reports %j`, (text) => {
        expect(matches(pattern, readSentence(text))).toBe(true);
        expect(findingsFor(place.description(text))).toContainEqual(
          expect.objectContaining({ rule: id, severity: pattern.severity }),
        );
      });
    }

    test.each(examples)("reports %j", (text) => {
      expect(findingsFor(place.description(text))).toContainEqual(
        expect.objectContaining({ rule: id, severity }),
      );
    });

    test.each(parameter?.examples ?? [])("reports a parameter named %s", (name) => {
      expect(findingsFor(withParameter(name))).toMatchObject([{ rule: id, severity: "medium" }]);
    });

    test.each(counterexamples)("lets %j pass", (text) => {
      expect(flagsOf(toolFor(place.description(text), 0))).toEqual([]);
    });
  },
);

test("no two patterns share a name", () => {
  const names = RISK_RULES.flatMap(({ patterns = [] }) => patterns.map(({ name }) => name));
  expect(new Set(names).size).toBe(names.length);
});
