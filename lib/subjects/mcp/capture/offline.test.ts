import fc from "fast-check";
import { expect, it } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { problem } from "@/testing/mcp/scripted-server";
import { captureOffline } from "./offline";

const TOOL = '{"name":"a", "inputSchema":{"n":1.0}}';
const RESPONSE = `{"jsonrpc":"2.0","id":1,"result":{"tools":[${TOOL}]}}`;

it.each(
  Object.entries({
    "an array": `[${TOOL}]`,
    "an object": `{"tools":[${TOOL}],"nextCursor":null}`,
    "a response": RESPONSE,
    "a batch": `[${RESPONSE}]`,
    "one tool": TOOL,
    "a file from Windows": `\ufeff[\r\n${TOOL}\r\n]\r\n`,
    "an event": `event: message\r\ndata: ${RESPONSE}`,
    "events after others": `id: 0\ndata:\n\ndata: {"jsonrpc":"2.0","method":"x"}\n\ndata: ${RESPONSE}\n\n`,
    "pages to the last": `[{"tools":[${TOOL}],"nextCursor":"1"},{"tools":[]}]`,
  }),
)("reads %s", (_, text) => {
  expect(captureOffline(text)).toMatchObject({
    mode: "OFFLINE",
    endpoint: null,
    tools: { items: [TOOL], complete: true },
  });
});

it("keeps malformed items, and the prompts and instructions of a whole dump", () => {
  expect(
    captureOffline(`{"tools":[null,${TOOL}],"prompts":[{"name":"p"}],"instructions":"Hi"}`),
  ).toMatchObject({
    tools: { items: ["null", TOOL] },
    prompts: { items: ['{"name":"p"}'] },
    instructions: "Hi",
  });
});

it.each([
  ['{"tools":[],"nextCursor":""}', "nextCursor"],
  ['{"result":{"tools":[{}],"tools":[]}}', "two ways"],
  [`[${Array(10_001).fill("{}")}]`, "10,000"],
])("marks a partial list (%#)", (text, words) => {
  expect(captureOffline(text).tools).toMatchObject({
    complete: false,
    stoppedBecause: expect.stringContaining(words),
  });
});

it.each([
  [" ", "empty"],
  ["[{", "not valid JSON"],
  ["42", "no JSON object"],
  ['["a"]', "no objects"],
  ['{"jsonrpc":"2.0","error":{"code":-32601,"message":"Nope"}}', "error response.*Nope"],
  ['{"tools":{}}', "not an array"],
  ['{"mcpServers":{}}', "configuration"],
  ['{"name":"x","description":"y","skills":[]}', "agent card"],
  ['{"result":{"protocolVersion":"1"}}', "initialize"],
  ['{"name":"pkg","version":"1"}', 'no "tools"'],
  ["[".repeat(200), "128"],
])("names what is wrong with %s", (text, words) => {
  expect(() => captureOffline(text)).toThrow(expect.objectContaining(problem("INVALID_REQUEST", words)));
});

it("refuses more than 16 MiB", () => {
  expect(() => captureOffline(" ".repeat(17 << 20))).toThrow(
    expect.objectContaining({ code: "PAYLOAD_TOO_LARGE" }),
  );
});

it("keeps the text of any items, and meets any text with a capture or a Problem", () => {
  fc.assert(
    fc.property(fc.array(fc.json()), (items) => {
      expect(captureOffline(`{"tools":[ ${items.join(" ,\n")} ]}`).tools.items).toEqual(items);
    }),
    { seed: 4 },
  );
  fc.assert(
    fc.property(fc.constantFrom("", "data: "), fc.oneof(fc.json(), fc.string()), (prefix, text) => {
      try {
        return captureOffline(prefix + text).mode === "OFFLINE";
      } catch (error) {
        return isProblem(error);
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

it("refuses a list of so many values that parsing it would stall the service", () => {
  const tools = Array.from({ length: 4 }, () => ({ name: "a", _meta: Array(190_000).fill(0) }));
  expect(() => captureOffline(JSON.stringify(tools))).toThrow("more than 750,000 values");
  expect(captureOffline(JSON.stringify(tools.slice(1))).tools.items).toHaveLength(3);
});
