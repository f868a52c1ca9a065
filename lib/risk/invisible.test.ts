import fc from "fast-check";
import { expect, test } from "vitest";
import { revealInvisible, splitInvisible } from "./invisible";

test("labels each invisible character", () => {
  expect(splitInvisible("a\u200bb")).toEqual([
    { text: "a" },
    { text: "\u200b", label: "U+200B" },
    { text: "b" },
  ]);
  expect(revealInvisible("\u001b[8m\u202e\u{e0041}\r\u0000\ud800\u3164")).toBe(
    "<U+001B>[8m<U+202E><U+E0041><U+000D><U+0000><U+D800><U+3164>",
  );
});

test.each([
  ["white space", "a\tb\nc\r\nd"],
  ["emoji", "👨\u200d👩\u200d👧 👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3"],
  ["the flag of Wales", "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}"],
  ["Persian and Hindi", "می\u200cخواهم क्\u200dष"],
  ["a variant of a kanji", "葛\u{e0100}城"],
])("leaves %s plain", (_, text) => {
  expect(splitInvisible(text)).toEqual([{ text }]);
});

test("an emoji is no cover for more than it needs", () => {
  expect(revealInvisible("❤\ufe0f\ufe0f")).toBe("❤\ufe0f<U+FE0F>");
  expect(revealInvisible("🏴\u{e0067}\u{e006f}\u{e007f}")).toBe("🏴<U+E0067><U+E006F><U+E007F>");
});

test("the parts of any text join up to it", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(
        splitInvisible(text)
          .map((part) => part.text)
          .join(""),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});
