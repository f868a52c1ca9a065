import fc from "fast-check";
import { expect, test } from "vitest";
import { destinationOf } from "./destination";

const JWT = "eyJhbGciOiJFZERTQSJ9.eyJpc3MiOiJkaWQ6a2V5OnoifQ.c2ln";

test.each([
  [" HTTPS://Example.com/mcp#top ", "mcp", "https://example.com/mcp"],
  ["mcp.example.com", "mcp", "https://mcp.example.com/"],
  ["localhost:3001/sse", "mcp", "http://localhost:3001/sse"],
  ["[::1]:3001/mcp", "mcp", "http://[::1]:3001/mcp"],
  ["https://example.com", "a2a", "https://example.com/"],
  [
    "example.com/mcp/.well-known/agent-card.json",
    "a2a",
    "https://example.com/mcp/.well-known/agent-card.json",
  ],
  ["https://example.com/a2a/v1", "a2a", "https://example.com/a2a/v1"],
  ["Example.com", "identity", "did:web:example.com"],
  ["https://example.com:8443/.well-known/did.json", "identity", "did:web:example.com%3A8443"],
  ["https://example.com/bots/a/did.json", "identity", "did:web:example.com:bots:a"],
  ['"did:web:example.com"', "identity", "did:web:example.com"],
])("%s goes to the %s tab as an address", (input, tab, text) => {
  expect(destinationOf(input)).toMatchObject({ tab, field: "target", text });
});

test.each([
  [JWT, "delegation", "document"],
  [`Bearer ${JWT}\n\n${JWT}`, "delegation", "document"],
  [JSON.stringify([JWT]), "delegation", "document"],
  [JSON.stringify({ chain: [JWT] }), "delegation", "document"],
  ['\ufeff{"jsonrpc":"2.0","id":1,"result":{"tools":[]}}', "mcp", "document"],
  ['[{"name":"a"}]', "mcp", "document"],
  ['{"tools":[{"name":"a"},]}', "mcp", "document"],
  ['event: message\ndata: {"jsonrpc":"2.0","result":{"tools":[]}}', "mcp", "document"],
  ['```json\n{"name":"A","skills":[]}\n```', "a2a", "document"],
  ['{"name":"A","skills":[]}', "a2a", "document"],
  ['{"tools":[],"skills":[]}', "mcp", "document"],
  ['[{"id":"did:web:example.com"}]', "identity", "document"],
  ['{"id":"did:web:example.com"}', "identity", "document"],
  ["https://example.com/mcp?api_key=hunter2hunter2", "mcp", "target"],
  [`https://example.com/mcp?t=${JWT}`, "mcp", "target"],
  ["https://user:password@example.com/mcp", "mcp", "target"],
  ["did:web:example.com?token=hunter2", "identity", "target"],
  ["eip155:1:0xab16a96D359eC26a11e2C2b3d8f8B8942d5Bfcdb", "identity", "target"],
])("%s is handed whole to the %s tab", (input, tab, field) => {
  expect(destinationOf(input)).toMatchObject({ tab, field, text: input.trim() });
});

test.each(["", "sk-abcdef0123456789", "SG.abcdef.ghijkl0123", "npx some-server", '{"a":1}'])(
  "%j goes nowhere",
  (input) => expect(destinationOf(input)).toBeNull(),
);

test("a document arrives whole, whatever it holds", () => {
  const input = fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.webUrl(), fc.domain());
  const property = fc.property(input, (text) => {
    const destination = destinationOf(text);
    return destination?.field !== "document" || destination.text === text.trim();
  });
  expect(fc.check(property, { seed: 1, numRuns: 500 }).counterexample).toBeNull();
});
