import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { PUBLIC_URL, startService } from "@/testing/service";

const ENDPOINT = `${PUBLIC_URL}/mcp`;
const caller = { client: "192.0.2.7", crossSite: false };
let api;

beforeAll(async () => {
  api = await startService({ net: createMemoryNet((request) => api.service.handle(request, caller)) });
});
afterAll(() => api.close());

async function connect(mode, { service } = api) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const fetch = (url, init) => service.handle(new Request(url, init), caller);
  await client.connect(new StreamableHTTPClientTransport(new URL(ENDPOINT), { fetch }));
  return client;
}

test("inspecting Agentprint's own endpoint gives no finding", async () => {
  const { body } = await api.get("/api/v1/mcp/inspect", { endpoint: ENDPOINT });
  expect(body).toMatchObject({
    status: "INSPECTED",
    mode: "STATELESS",
    inventoryComplete: true,
    findings: [],
  });
  expect(body.tools.map(({ name }) => name)).toContain("inspect_mcp_server");
});

test.each(["auto", "legacy"])("the official client in %s mode gets the API's result", async (mode) => {
  const client = await connect(mode);
  const text = JSON.stringify([...sampleTools(), { name: "hidden\u202e", inputSchema: { type: "object" } }]);
  const { structuredContent, content } = await client.callTool({
    name: "analyze_mcp_tools",
    arguments: { text },
  });
  expect(structuredContent.tools).toEqual((await api.post("/api/v1/mcp/analyze", text)).body.tools);
  expect(JSON.parse(content[0].text).headline).toBeTruthy();
  expect(content[0].text).not.toContain("\u202e");
  await expect(client.callTool({ name: "missing" })).rejects.toThrow("no tool named missing");
  await client.close();
});

test("bad arguments and the rate limit come back as tool errors", async () => {
  const client = await connect("auto", api.withSettings({ AGENTPRINT_RATE_LIMIT: "2" }));
  const verify = (more) =>
    client.callTool({ name: "verify_delegation", arguments: { chain: ["x"], ...more } });
  expect(await verify({ register: true })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("register") }],
  });
  expect((await verify()).structuredContent.result.status).toBe("MALFORMED");
  expect(await verify()).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("RATE_LIMITED") }],
  });
  await client.close();
});
