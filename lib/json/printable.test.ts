import { expect, test } from "vitest";
import { printableJson } from "./printable";

test("JSON is indented, unless that would make it a hundred times as large", () => {
  expect(printableJson({ a: [1] })).toBe('{\n  "a": [\n    1\n  ]\n}\n');
  const deep = Array(120)
    .fill(0)
    .reduce((inner) => [inner], Array(250_000).fill(0));
  expect(printableJson(deep)).toHaveLength(JSON.stringify(deep).length + 1);
});
