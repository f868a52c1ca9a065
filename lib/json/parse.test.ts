import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { canonicalJson } from "./digest";
import { parseJson, parseStrictJson, rawAt, rawItems, readJson } from "./parse";
import { toPointer, valueAt } from "./pointer";

const source = { what: "The list" };
const seeded = { seed: 8785, numRuns: 300 };

test("a byte-order mark and surrounding blank lines make no difference", () => {
  expect(parseJson('\ufeff\r\n {"a":1}\r\n', source)).toEqual({ a: 1 });
});

test.each([
  ["", "The list is empty."],
  ['\n{"a": 1,\n}', /line 3, column 1/],
  ['{"a": [1', /where it ends/],
  ["{“a”: 1}", /near "“a”: 1}"/],
  ["// note\n{}", /comment/],
  ["{} {}", /end of file expected/],
])("%j is refused with its cause", (text, message) => {
  expect(() => parseJson(text, source)).toThrow(message);
});

test("nesting is limited to 128 levels, however deep the input", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(parseJson(nested(128), source)).toHaveLength(1);
  for (const depth of [129, 500_000])
    expect(() => parseJson(nested(depth), source)).toThrow("more than 128 levels");
});

test("duplicate members are found however they are spelled", () => {
  const text = '{"a":[{"x/y":1,"x\\u002fy":2}],"b":{"x/y":1}}';
  expect(readJson(text, source).duplicates).toEqual(["/a/0/x~1y"]);
  expect(() => parseStrictJson(text, source)).toThrow("duplicate member at /a/0/x~1y");
});

test("raw text is exact, and follows the duplicate that the value follows", () => {
  const text = '{"result":{"tools":[0]},"result":{"tools":[ {"n" : 1.50}, "\\u0061", [[]] ]},"tools":[9]}';
  expect(rawItems(text, ["result", "tools"])).toEqual(['{"n" : 1.50}', '"\\u0061"', "[[]]"]);
  expect(rawAt(text, ["tools"])).toBe("[9]");
  expect(rawItems('{"result":{"tools":[0]},"result":1}', ["result", "tools"])).toEqual([]);
});

test("any array's raw items parse back to its items", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ maxDepth: 4 })), fc.nat(3), (items, indent) => {
      const text = JSON.stringify({ before: items, list: items }, null, indent);
      expect(rawItems(text, ["list"]).map((raw) => JSON.parse(raw))).toEqual(JSON.parse(text).list);
    }),
    seeded,
  );
});

test("damaged JSON gives what JSON.parse gives, or a problem", () => {
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.string({ unit: "binary", maxLength: 3 }), (json, at, inserted) => {
      const cut = at % json.length;
      const text = json.slice(0, cut) + inserted + json.slice(cut + 1);
      try {
        expect(parseJson(text, source)).toEqual(JSON.parse(text.trim()));
      } catch (error) {
        expect(isProblem(error)).toBe(true);
        expect(() => JSON.parse(text)).toThrow();
      }
    }),
    seeded,
  );
});

test("the canonical form sorts by code unit, keeps every member, and does not exist for some values", () => {
  const value = parseJson('{"b":1e21,"10":0.10,"9":-0,"__proto__":{"toJSON":1}}', source);
  expect(canonicalJson(value)).toBe('{"10":0.1,"9":0,"__proto__":{"toJSON":1},"b":1e+21}');
  for (const text of ['"\\ud800"', '{"\\udc00":1}', "[1e400]"])
    expect(canonicalJson(parseJson(text, source))).toBeNull();
});

test("a pointer reaches own members only", () => {
  expect(valueAt({ "a/~": [5] }, toPointer(["a/~", 0]))).toBe(5);
  for (const pointer of ["/constructor", "/a/length", "/a/00"])
    expect(valueAt({ a: [5] }, pointer)).toBeUndefined();
});

test("punctuation and backslashes within strings and names are only text", () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[]:, a') });
  fc.assert(
    fc.property(tricky, fc.array(fc.dictionary(tricky, tricky)), (name, items) => {
      const text = JSON.stringify({ [name]: items }, null, 1);
      expect(readJson(text, source).duplicates).toEqual([]);
      expect(rawItems(text, [name]).map((raw) => JSON.parse(raw))).toEqual(items);
      expect(JSON.parse(rawAt(text, [name]))).toEqual(items);
    }),
    seeded,
  );
});

test("an empty array or object has no items, and a replaced ancestor no value", () => {
  for (const text of ["[ ]", "{ }", '{"0":1}', "5"]) expect(rawItems(text, [])).toEqual([]);
  expect(rawAt("[ ]", [0])).toBeUndefined();
  expect(rawAt('{"a":{"b":1},"a":{}}', ["a", "b"])).toBeUndefined();
});

test("floods of items, values or names are refused before they are built", () => {
  const zeros = (count) => `[${"0,".repeat(count - 1)}0]`;
  expect(() => parseJson(zeros(250_001), source)).toThrow("more than 250,000 items in one array");
  expect(() => parseJson(`[${Array(8).fill(zeros(250_000))}]`, source)).toThrow("more than 2,000,000 values");
  const members = Array.from({ length: 250_001 }, (_, index) => `"${index}":0`);
  expect(() => parseJson(`{${members}}`, source)).toThrow("more than 250,000 different member names");
});
