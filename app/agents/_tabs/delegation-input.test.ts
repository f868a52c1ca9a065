import { expect, test } from "vitest";
import { chainOptions, typedTime } from "./delegation-input";

test.each([
  "2026-11-11T10:30:00Z",
  "2026-11-11 10:30",
  "2026-11-11 10:30:00 UTC",
  "2026-11-11T12:30:00.000+02:00",
  "2026-11-11 05:30 -0500",
  "2026-11-11 5:30 -05:00",
  "1794393000",
])("%s is the same moment", (typed) => {
  expect(new Date(typedTime(typed)).toISOString()).toBe("2026-11-11T10:30:00.000Z");
});

test.each(["11/12/2026", "2026-11-11 10:30 EST", "1794393000000"])("%s is not guessed at", (typed) => {
  expect(() => typedTime(typed)).toThrow(/As of/);
});

test.each([
  ["2026-2-30 4:05", "no day 2026-02-30"],
  ["2026-12-30 25:00", "no time 25:00"],
])("%s is well formed, but does not exist", (typed, words) => {
  expect(() => typedTime(typed)).toThrow(words);
});

test.each([
  ["", undefined],
  ["did:web:a.example, did:web:b.example", ["did:web:a.example", "did:web:b.example"]],
  ['["did:web:a.example"]', ["did:web:a.example"]],
  ["[]", []],
])("the trusted roots %j", (typed, roots) => {
  const form = new FormData();
  form.set("trustedRoots", typed);
  expect(chainOptions(form).trustedRoots).toEqual(roots);
});
