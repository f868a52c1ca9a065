import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonBytes } from "./bytes";
import { parseInSlices } from "./slices";

test("any slice size gives what JSON.parse gives", async () => {
  const awkward = JSON.parse('{"__proto__":{"a\\\\":["],\\"{",[],{},"é😀"]},"2":[[1,2],[3]],"1":"\\ud800"}');
  const property = fc.asyncProperty(
    fc.array(fc.jsonValue()),
    fc.integer({ min: 1, max: 60 }),
    async (values, size) => {
      for (const value of [values[0] ?? null, { values, awkward }]) {
        expect(JSON.stringify(await parseInSlices(jsonBytes(value), size))).toBe(JSON.stringify(value));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("other work runs while a large value is parsed", async () => {
  let ran = false;
  setImmediate(() => {
    ran = true;
  });
  await parseInSlices(jsonBytes({ deep: [Array(200_000).fill({})] }));
  expect(ran).toBe(true);
});
