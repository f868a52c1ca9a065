import fc from "fast-check";
import { expect, it } from "vitest";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";

it("quotes only the numbers that a float rounds, at any depth", () => {
  const text = '{"a":[1, 9007199254740993 ,{"b":-1e-400}],"c":"9007199254740993","d":9007199254740992}';
  expect(withLongNumbersQuoted(text)).toEqual({
    a: [1, "9007199254740993", { b: "-1e-400" }],
    c: "9007199254740993",
    d: 9007199254740992,
  });
});

it("finds nothing in what JavaScript itself wrote", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => withLongNumbersQuoted(JSON.stringify([value], null, 1)) === null),
    { seed: 754, numRuns: 500 },
  );
});

it("tells any two integers apart", () => {
  const read = (integer: bigint) =>
    JSON.stringify(withLongNumbersQuoted(`[${integer}]`) ?? [Number(integer)]);
  fc.assert(
    fc.property(fc.bigInt(), (integer) => read(integer) !== read(integer + 1n)),
    { seed: 754, numRuns: 500 },
  );
});
