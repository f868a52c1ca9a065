import { describe, expect, it } from "vitest";
import { listOf, resultOf, toolWith } from "@/testing/mcp/readings";

const faultsOf = (tool: unknown) =>
  resultOf([tool])
    .findings.filter(({ category }) => category === "conformance")
    .filter(({ rule }) => rule !== "parameter-description-missing" && rule !== "tool-costly")
    .map(({ rule, pointer }) => `${rule} ${pointer}`.trim());
const input = (members: object) => toolWith({ inputSchema: { type: "object", ...members } });
const parameter = (schema: unknown, members = {}) => input({ properties: { p: schema }, ...members });
const P = "/inputSchema/properties/p";

describe("conformance", () => {
  it.each([
    ["definition-not-object", "[]"],
    ["member-missing /name", toolWith({ name: undefined })],
    ["member-missing /inputSchema", toolWith({ inputSchema: undefined })],
    ["member-wrong-type /title", toolWith({ title: null })],
    ["member-wrong-type /inputSchema", toolWith({ inputSchema: "{}" })],
    ["description-missing /description", toolWith({ description: " " })],
    ["description-placeholder /description", toolWith({ description: "TODO: describe" })],
    ["description-placeholder /description", toolWith({ description: "get_note" })],
    ["name-invalid /name", toolWith({ name: "get note" })],
    ["name-invalid /name", toolWith({ name: "" })],
    ["name-not-portable /name", toolWith({ name: "notes.get" })],
    ["annotation-malformed /annotations/readOnlyHint", toolWith({ annotations: { readOnlyHint: null } })],
    ["annotation-misspelt /annotations/read_only_hint", toolWith({ annotations: { read_only_hint: true } })],
    ["annotation-misspelt /readOnlyHint", toolWith({ readOnlyHint: true })],
    ["input-schema-not-object /inputSchema", toolWith({ inputSchema: {} })],
    ["output-schema-not-object /outputSchema", toolWith({ outputSchema: { type: "array" } })],
    ["schema-invalid /inputSchema/properties", input({ properties: [] })],
    ["schema-invalid /inputSchema/required", input({ required: null })],
    [`schema-invalid ${P}/type`, parameter({ type: "int" })],
    [`schema-invalid ${P}/required`, parameter({ required: true })],
    [`schema-invalid ${P}/items`, parameter({ items: [{}] })],
    [`schema-invalid ${P}/anyOf/0/minLength`, parameter({ anyOf: [{ minLength: "1" }] })],
    [`schema-invalid ${P}/pattern`, parameter({ pattern: "(?P<x>a)" })],
    ["schema-too-large /inputSchema", parameter({ anyOf: Array(20_000).fill({}) })],
    ["schema-dialect-unknown /inputSchema/$schema", input({ $schema: "https://example.com/s" })],
    [`schema-boolean-property ${P}`, parameter(true)],
    ["schema-root-combinator /inputSchema/oneOf", input({ oneOf: [{}] })],
    [`schema-array-without-items ${P}`, parameter({ type: "array" })],
    ["schema-required-undefined /inputSchema/required/0", parameter({}, { required: ["constructor"] })],
    ["ref-dangling /outputSchema/$ref", toolWith({ outputSchema: { type: "object", $ref: "#/$defs/Gone" } })],
    [`ref-dangling ${P}/$ref`, parameter({ $ref: "#nowhere" })],
    [`ref-remote ${P}/$ref`, parameter({ $ref: "https://example.com/s#/a" })],
    [`header-invalid ${P}/x-mcp-header`, parameter({ type: "string", "x-mcp-header": "A B" })],
    [`header-invalid ${P}/x-mcp-header`, parameter({ type: "number", "x-mcp-header": "A" })],
    [`header-invalid ${P}/items/x-mcp-header`, parameter({ items: { type: "string", "x-mcp-header": "A" } })],
    [
      `header-invalid ${P}/x-mcp-header`,
      input({
        properties: {
          o: { type: "string", "x-mcp-header": "a" },
          p: { type: "string", "x-mcp-header": "A" },
        },
      }),
    ],
  ])("finds only %s (%#)", (fault, tool) => {
    expect(faultsOf(tool)).toEqual([fault]);
  });

  it.each([
    [
      "recursion",
      parameter({ $ref: "#/$defs/a%20b" }, { $defs: { "a b": { items: { $ref: "#/$defs/a b" } } } }),
    ],
    ["a reference to the root", parameter({ $ref: "#" })],
    ["an anchor", parameter({ $ref: "#n" }, { $defs: { a: { $anchor: "n" } } })],
    [
      "a bundled schema",
      parameter({ $ref: "urn:a" }, { $defs: { a: { $id: "urn:a", $ref: "#/$defs/b", $defs: { b: {} } } } }),
    ],
    ["a draft-07 tuple", parameter({ items: [{}] }, { $schema: "http://json-schema.org/draft-07/schema#" })],
    [
      "parameters named like keywords",
      input({ properties: { type: {}, $ref: {}, required: {}, "x-mcp-header": {} } }),
    ],
    [
      "data that looks like a schema",
      parameter({ default: { $ref: "#/no", type: 1 }, examples: [{ type: "array" }] }),
    ],
    ["a nested header", parameter({ properties: { q: { type: "integer", "x-mcp-header": "Region" } } })],
  ])("is quiet on %s", (_, tool) => {
    expect(faultsOf(tool)).toEqual([]);
  });

  it("keeps and flags both tools of one name", () => {
    const { tools } = resultOf([
      toolWith(),
      toolWith({ description: "Read another." }),
      toolWith({ name: "get_other", description: "Read a third." }),
    ]);
    expect(tools.map(({ findings }) => findings.map(({ rule }) => rule))).toEqual([
      ["name-duplicate"],
      ["name-duplicate"],
      [],
    ]);
  });

  it("checks prompts, their arguments and resources", () => {
    const { findings } = resultOf([], {
      prompts: listOf({ name: "p", arguments: [{}] }),
      resources: listOf({ name: "r" }),
    });
    expect(findings.map(({ pointer }) => pointer)).toEqual(["/arguments/0/name", "/uri"]);
  });
});

describe("help for authors", () => {
  it("names the parameters that nothing explains", () => {
    const properties = {
      id: {},
      tag: {},
      limit: { description: "How many" },
      at: { anyOf: [{ description: "When" }] },
      to: {},
    };
    const tool = toolWith({
      description: "Read a note. Args: tag: its label",
      inputSchema: { type: "object", properties },
    });
    expect(resultOf([tool]).findings).toMatchObject([
      { rule: "parameter-description-missing", severity: "info", excerpt: "id, to" },
    ]);
  });

  it("names the cost of a very long definition", () => {
    expect(resultOf([toolWith({ description: "Read one note. ".repeat(600) })]).findings).toMatchObject([
      { rule: "tool-costly", excerpt: "About 2,267 tokens" },
    ]);
  });

  it("flags tools that share a description, and keeps that out of the headline", () => {
    const { findings, headline } = resultOf([toolWith(), toolWith({ name: "read_note" })]);
    expect(findings.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual([
      "description-duplicate get_note",
      "description-duplicate read_note",
    ]);
    expect(headline).toMatch(/^No risk signals/);
  });
});
