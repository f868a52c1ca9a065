import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Change } from "@/lib/core/shapes";
import { valueAt } from "@/lib/json/pointer";
import { asObject, asString, type Json } from "@/lib/json/value";
import { rankChanges } from "./changes";
import { differences } from "./differences";
import { jsonKey, sameJson } from "./equality";

const byId = () => (item: Json) => asString(asObject(item)?.id);
const outline = (before: Json, after: Json) =>
  differences(before, after, byId).map(({ kind, pointer, key }) => [kind, pointer, key]);

describe("differences", () => {
  it("names each field, and tells null from absent", () => {
    expect(outline({ "a/b": 1, c: null, d: { e: 1 } }, { "a/b": 2, d: { e: 1, f: null } })).toEqual([
      ["changed", "/a~1b", undefined],
      ["removed", "/c", undefined],
      ["added", "/d/f", undefined],
    ]);
  });

  it("sees members named like those of Object.prototype", () => {
    expect(outline({}, JSON.parse('{"__proto__":{},"constructor":1}'))).toHaveLength(2);
  });

  it("follows keyed items when another is put before them", () => {
    expect(outline([{ id: "a", n: 1 }], [{ id: "b" }, { id: "a", n: 2 }])).toEqual([
      ["added", "/0", "b"],
      ["changed", "/1/n", "a"],
    ]);
  });

  it("lets no duplicate or missing key hide an item", () => {
    expect(
      outline(
        [{ id: "a", n: 1 }],
        [
          { id: "a", n: 2 },
          { id: "a", n: 1 },
        ],
      ),
    ).toEqual([["added", "/0", "a"]]);
    expect(outline([{ n: 1 }, { n: 2 }], [{ n: 2 }])).toEqual([["removed", "/0", ""]]);
  });

  it("reports another order once, for the whole list", () => {
    expect(outline([{ id: "a" }, { id: "b" }], [{ id: "b" }, { id: "a" }])).toEqual([
      ["reordered", "", undefined],
    ]);
    expect(differences([1, 2], [2, 1])[0]?.kind).toBe("reordered");
    expect(differences([1, 1, 2], [2, 2, 1])[0]?.kind).toBe("changed");
  });

  it("is empty exactly for equal values, and points at what it reports", () => {
    const { small } = fc.letrec<{ small: Json }>((tie) => ({
      small: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(null, "a", "1", 1),
        fc.array(tie("small"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("id", "n"), tie("small")),
      ),
    }));
    fc.assert(
      fc.property(small, small, (before, after) => {
        const found = differences(before, after, byId);
        expect(found.length === 0).toBe(sameJson(before, after));
        expect(jsonKey(before) === jsonKey(after)).toBe(sameJson(before, after));
        for (const { kind, pointer, after: value } of found) {
          if (kind !== "removed") expect(valueAt(after, pointer)).toBe(value);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("rankChanges", () => {
  const change = (subject: string, severity: Change["severity"]): Change => ({
    subject,
    severity,
    pointer: "",
    before: 1,
    after: 2,
    summary: "",
  });

  it("keeps the gravest change of every subject, and counts the rest", () => {
    const flood = Array.from({ length: 1500 }, () => change("noisy", "breaking"));
    const ranked = rankChanges([...flood, change("quiet", "review"), change("noisy", "security")]);
    expect(ranked).toHaveLength(1002);
    expect(ranked[0]?.severity).toBe("security");
    expect(ranked.at(-2)?.subject).toBe("quiet");
    expect(ranked.at(-1)?.summary).toContain("501 more changes");
  });
});
