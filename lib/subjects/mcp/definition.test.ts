import fc from "fast-check";
import { expect, it } from "vitest";
import { canonicalSha256 } from "@/lib/json/digest";
import { readDefinition, schemaFingerprintOf } from "./definition";

it("hashes the canonical input schema, whatever members surround it", () => {
  const others = fc.dictionary(
    fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("1", "z", "__proto__")),
    fc.jsonValue({ maxDepth: 2 }),
  );
  fc.assert(
    fc.property(others, fc.jsonValue({ maxDepth: 2 }), (members, inputSchema) => {
      const definition = readDefinition(JSON.stringify({ ...members, inputSchema }, null, 1));
      expect(schemaFingerprintOf(definition)).toBe(canonicalSha256(inputSchema));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each(['{"a":1,"a":2}', String.raw`{"a":1,"a":"\u003a"}`, String.raw`{"a":1,"\u0061":":"}`])(
  "finds the duplicate in %s",
  (text) => {
    expect(readDefinition(text)).toMatchObject({ duplicates: ["/a"], canonical: null });
  },
);
