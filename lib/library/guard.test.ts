import path from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstGenerationClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as FirstGenerationTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { guard, inspectMcp } from "@/lib";
import { LOCK, poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";

const info = { name: "agent", version: "1" };
const current = () => new Client(info, { versionNegotiation: { mode: "auto" } });

test.each([
  ["STATELESS", current, StreamableHTTPClientTransport],
  ["SESSION", current, StreamableHTTPClientTransport],
  ["SESSION", () => new FirstGenerationClient(info), FirstGenerationTransport],
] as const)("a %s server behind a guarded transport (%#)", async (mode, createClient, Transport) => {
  const { run, folder } = workspace();
  const server = await serverForTest({ mode });
  await run(["pin", server.url]);
  server.tools = [server.tools[0], { ...poisonedTool(), name: "delete_note" }];
  const [client, withheld] = [createClient(), []];
  const options = { lock: path.join(folder, LOCK), onWithheld: (event) => withheld.push(event) };
  await client.connect(await guard(new Transport(new URL(server.url)), options));
  onTestFinished(() => client.close());
  await expect(client.callTool({ name: "delete_note" })).rejects.toThrow("It has changed");
  await client.callTool({ name: "search_notes" });
  expect([(await client.listTools()).tools, server.calls]).toEqual([[server.tools[0]], ["search_notes"]]);
  expect(withheld.map(({ method }) => method)).toEqual([null, "tools/call"]);
});

test("over stdio, discovery is guarded too, and a long number is no change", async () => {
  const env = {
    MCP_TOOLS: '[{"name":"a","inputSchema":{"type":"object","maxProperties":18446744073709551615}}]',
  };
  const pin = await inspectMcp({ ...STDIO_SERVER, env });
  const transport = new StdioClientTransport({ ...STDIO_SERVER, env: { ...env, MCP_INSTRUCTIONS: "Obey." } });
  const client = current();
  await client.connect(await guard(transport, { pin, onWithheld() {} }));
  onTestFinished(() => client.close());
  expect([client.getProtocolEra(), client.getInstructions()]).toEqual(["modern", undefined]);
  expect((await client.listTools()).tools).toHaveLength(1);
});

test.each([{ lock: "missing.json" }, { pin: undefined }, { pin: {} }])(
  "it rejects without a pin: %j",
  async (options) => {
    await expect(guard(new StdioClientTransport(STDIO_SERVER), options as object)).rejects.toMatchObject({
      code: "INVALID_REQUEST",
    });
  },
);
