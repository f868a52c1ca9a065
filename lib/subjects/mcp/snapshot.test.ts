import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { jsonKey } from "@/lib/drift/equality";
import { listOf, readingOf, resultOf, toolWith } from "@/testing/mcp/readings";
import { mcpSnapshotSchema, surfaceHashOf } from "./snapshot";

const sha = (text: string) => createHash("sha256").update(text).digest("hex");

const NOT_CANONICAL = [
  '{"name":"a", "name":"b"}',
  '{"name":"a", "description":"\\ud800"}',
  '{"name":"\\udc00"}',
  '{"name":"a", "inputSchema":{"maximum": 1e400}}',
];

describe("fingerprints", () => {
  it("hashes the canonical form of the tool as sent, unknown members included", () => {
    const [tool] = resultOf([
      '{ "x": 1.0, "name": "\\u0061", "inputSchema": {"type":"object", "a":1E2} }',
    ]).tools;
    expect(tool?.definitionSha256).toBe(sha('{"inputSchema":{"a":100,"type":"object"},"name":"a","x":1}'));
    expect(tool?.schemaSha256).toBe(sha('{"a":100,"type":"object"}'));
  });

  it.each(NOT_CANONICAL)("hashes %s as raw text, with a finding", (raw) => {
    const [tool] = resultOf([raw]).tools;
    expect(tool?.definitionSha256).toBe(sha(raw));
    expect(tool?.findings.some(({ rule }) => /^(duplicate-member|no-canonical-form)$/.test(rule))).toBe(true);
  });

  it("hashes a schema by its own form, whatever the rest of the tool has", () => {
    const schemaHash = (raw: string) => resultOf([raw]).tools[0]?.schemaSha256;
    expect(schemaHash('{"x":1,"x":2,"inputSchema":{ "a":1 }}')).toBe(sha('{"a":1}'));
    expect(schemaHash('{"inputSchema":{ "a":1,"a":2 }}')).toBe(sha('{ "a":1,"a":2 }'));
    expect(schemaHash("{}")).toBeNull();
  });

  it("tells bare lone surrogates from each other and from U+FFFD", () => {
    const { tools } = resultOf(["\ud800", "\ud801", "\ufffd"].map((name) => `{"name":"${name}"}`));
    expect(new Set(tools.map((tool) => tool.definitionSha256)).size).toBe(3);
  });

  it("sorts the inventory by UTF-8 bytes, then by hash, with no name as the empty one", () => {
    const [emoji, wide, twinA, twinB] = [
      '{"name":"😀"}',
      '{"name":"～"}',
      '{"name":"a"}',
      '{"name":"a","x":1}',
    ];
    const twins = [sha(twinA), sha(twinB)].sort().map((hash) => ["a", hash]);
    const pairs = [["", sha("7")], ...twins, ["～", sha(wide)], ["😀", sha(emoji)]];
    expect(resultOf([emoji, twinB, wide, "7", twinA]).inventoryHash).toBe(sha(JSON.stringify(pairs)));
  });

  it("keeps the published recipe of the surface hash", () => {
    const inventory = (name: string) => sha(`[["${name}","${sha(`{"name":"${name}"}`)}"]]`);
    const { surfaceHash } = resultOf([{ name: "t" }], { instructions: "Hi", prompts: listOf({ name: "p" }) });
    expect(surfaceHash).toBe(
      sha(`{"instructions":"Hi","prompts":"${inventory("p")}","tools":"${inventory("t")}"}`),
    );
  });
});

describe("the snapshot", () => {
  it("survives a round trip with sorted keys", () => {
    const tools = [...NOT_CANONICAL, "null", '{"name":"p","__proto__":{"a":-0}}', toolWith(), { raw: "x" }];
    const { snapshot, surfaceHash } = readingOf(tools, {
      instructions: "\ud800",
      prompts: listOf({ name: "p" }),
    });
    const stored = mcpSnapshotSchema.parse(JSON.parse(jsonKey(snapshot)));
    expect(surfaceHashOf(stored)).toBe(surfaceHash);
    expect(stored.tools.filter((entry) => "raw" in entry)).toHaveLength(NOT_CANONICAL.length);
  });

  it("is the same text whatever the order of tools and members", () => {
    const text = (...tools: unknown[]) => JSON.stringify(readingOf(tools).snapshot);
    expect(text({ name: "a", x: 1 }, { name: "b" })).toBe(text({ name: "b" }, { x: 1, name: "a" }));
  });

  it("keeps the digits that a float loses, whatever the order of members", () => {
    const [one, other] = ['{"name":"a","x":9007199254740993}', '{"x":9007199254740993,"name":"a"}'].map(
      (text) => readingOf([text]),
    );
    const stored = JSON.stringify(one.snapshot);
    expect(stored).toBe(JSON.stringify(other.snapshot));
    expect(stored).toContain("9007199254740993");
    expect(surfaceHashOf(mcpSnapshotSchema.parse(JSON.parse(stored)))).toBe(one.surfaceHash);
  });

  it.each(["tools", "prompts"])("is withheld when the %s are partial", (list) => {
    const reading = readingOf([], {
      [list]: { items: [], complete: false, stoppedBecause: "Page 2 failed." },
    });
    expect(reading).toMatchObject({ snapshot: null, surfaceHash: null, incompleteReason: "Page 2 failed." });
  });

  it.each([{}, { raw: "{" }, { definition: 1, raw: "1" }])("refuses the entry %j", (entry) => {
    const snapshot = { instructions: null, prompts: [], redirectOrigin: null, tools: [entry] };
    expect(mcpSnapshotSchema.safeParse(snapshot).success).toBe(false);
  });
});
