import { expect, test } from "vitest";
import { patienceWith } from "./unread-output";

test.each([
  ["Acme Notes v1.2.0", 90],
  ["Notes MCP server running on stdio", 90],
  ["=== Notes ===\nDocs: https://example.com/docs", 90],
  ["Loading the model", Number.POSITIVE_INFINITY],
  ["Server listening on port 3000", 12],
  ["Uvicorn running on http://127.0.0.1:8000", 12],
  ["Usage: notes [options]\n  --stdio", 12],
  ["Ok to proceed? (y)", 12],
  ["Unknown command", 12],
  ["{'jsonrpc': '2.0', 'result': {}}", 5],
])("a server that has written %j gets %d s", (text, seconds) => {
  expect(patienceWith(text, false).waitMs).toBe(seconds * 1000);
});

test("a time that the user set holds, whatever the server logs", () => {
  expect(patienceWith("Server listening on port 3000", true).waitMs).toBe(Number.POSITIVE_INFINITY);
});
