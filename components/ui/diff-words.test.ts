import fc from "fast-check";
import { expect, test } from "vitest";
import { diffWords } from "./diff-words";

const SIGNS = { same: ["", ""], removed: ["[-", "-]"], added: ["{+", "+}"] };
const drawn = (before: string, after: string) =>
  diffWords(before, after)
    .map(({ kind, text }) => SIGNS[kind].join(text))
    .join("");

test.each([
  ["Find the newest note.", "Find the oldest note.", "Find the [-newest-]{+oldest+} note."],
  ["It reads one file today", "It wipes every disk today", "It [-reads one file-]{+wipes every disk+} today"],
  ["a b", "a  b", "a[- -]{+  +}b"],
  ["Send it.", "Send it.\u200b", "Send it.{+\u200b+}"],
  ["读取文件", "删除文件", "[-读取-]{+删除+}文件"],
  ["", "new", "{+new+}"],
])("%j to %j", (before, after, expected) => expect(drawn(before, after)).toBe(expected));

test("one edit in a huge text is still found by the word", () => {
  const half = "word ".repeat(100_000);
  expect(diffWords(`${half}old ${half}`, `${half}new ${half}`).slice(1, -1)).toEqual([
    { kind: "removed", text: "old" },
    { kind: "added", text: "new" },
  ]);
});

test("huge texts that differ throughout are shown as replaced", () => {
  const text = (word: string) => `${word} `.repeat(100_000).trim();
  expect(diffWords(text("a"), text("b")).map(({ kind }) => kind)).toEqual(["removed", "added"]);
});

test("no character of either text is lost", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom("a", "b", " ", "\n") }),
  );
  const property = fc.property(text, text, (before, after) => {
    const without = (kind: string) =>
      diffWords(before, after)
        .flatMap((part) => (part.kind === kind ? [] : part.text))
        .join("");
    expect([without("added"), without("removed")]).toEqual([before, after]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["1.1.0", "1.2.0"],
  ["http://127.0.0.1:8080/a2a", "https://other.example/a2a"],
])("%s and %s are each one word", (before, after) => {
  expect(diffWords(`See ${before}.`, `See ${after}.`).map(({ text }) => text)).toEqual([
    "See ",
    before,
    after,
    ".",
  ]);
});
