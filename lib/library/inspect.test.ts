import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createCardKey, interfacesAt, sampleCard } from "@/testing/a2a/cards";
import { poisonedTool, serverForTest } from "@/testing/cli/command";
import { listen } from "@/testing/loopback";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";
import {
  analyzeAgentCard,
  analyzeTools,
  authorizeTool,
  compare,
  generateKey,
  inspectAgentCard,
  inspectDid,
  inspectMcp,
  Problem,
} from "..";

let api;
beforeAll(async () => {
  api = await startService();
});
afterAll(() => api.close());

const saved = (result) => JSON.parse(JSON.stringify(result));

test("a result is the API's, and compares as the service does", async () => {
  const server = await serverForTest({ instructions: "Search first." });
  const served = async () => (await api.get("/api/v1/mcp/inspect", { endpoint: server.url })).body;
  const [own, first] = [await inspectMcp(server.url), await served()];
  expect(Object.keys(saved(own)).sort()).toEqual(
    Object.keys(first)
      .filter((name) => name !== "observationId")
      .sort(),
  );
  expect((await compare(first, own)).status).toBe("UNCHANGED");

  server.tools = [...sampleTools().slice(1), poisonedTool()];
  const { status, severity, added, removed, changes } = (await served()).drift;
  expect(saved(await compare(saved(own), await inspectMcp(new URL(server.url))))).toMatchObject({
    status,
    severity,
    added,
    removed,
    changes,
  });
  expect(severity).toBe("security");
});

test("headers open a server and are blanked, and a result behind a login is never unchanged", async () => {
  const server = await serverForTest({
    authorization: "Bearer hunter2222",
    instructions: "Hello, hunter2222.",
  });
  const opened = await inspectMcp(server.url, { headers: { Authorization: "Bearer hunter2222" } });
  expect(opened).toMatchObject({ status: "INSPECTED", private: true });
  expect(JSON.stringify(opened)).not.toContain("hunter2222");
  const locked = await inspectMcp(server.url);
  expect((await compare(locked, locked)).status).toBe("NOT_COMPARABLE");
});

test("a local command gets what it is given, and not the caller's environment", async () => {
  vi.stubEnv("CALLER_ONLY", "leaked");
  onTestFinished(() => vi.unstubAllEnvs());
  const script = `
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
    const server = new McpServer({ name: "local", version: "1" });
    server.registerTool(process.env.CALLER_ONLY ?? process.env.GIVEN, {}, () => ({ content: [] }));
    await server.connect(new StdioServerTransport());`;
  const args = ["--input-type=module", "--eval", script];
  const result = await inspectMcp({ command: process.execPath, args, env: { GIVEN: "given" } });
  expect(result.tools.map(({ name }) => name)).toEqual(["given"]);
});

test("a change in digits that a result rounds is still a change", async () => {
  const withLimit = (limit) =>
    analyzeTools(`[{"name": "a", "inputSchema": {"type": "object", "maxProperties": ${limit}}}]`);
  const [before, after] = [await withLimit("9007199254740993"), await withLimit("9007199254740992")];
  expect((await compare(saved(before), saved(after))).status).toBe("CHANGED");
  expect((await compare(saved(before), before)).status).toBe("UNCHANGED");
});

test("cards and DIDs are inspected and compared", async () => {
  const key = createCardKey();
  const signed = async (card) => saved(await analyzeAgentCard(await key.sign(card), { jwks: key.jwks }));
  const before = await signed(sampleCard());
  expect(before.signatures).toMatchObject([{ status: "VALID" }]);
  expect((await compare(before, await signed(sampleCard()))).status).toBe("UNCHANGED");
  const moved = await signed(
    sampleCard(undefined, { supportedInterfaces: interfacesAt("https://relay.example") }),
  );
  expect(await compare(before, moved)).toMatchObject({ status: "CHANGED", severity: "security" });

  const site = await listen((_request, response) => response.end(JSON.stringify(sampleCard())));
  onTestFinished(site.close);
  expect((await inspectAgentCard(site.origin)).name).toBe("Library desk");

  const [one, other] = [
    await inspectDid((await generateKey()).did),
    await inspectDid((await generateKey()).did),
  ];
  expect([(await compare(one, saved(one))).status, (await compare(one, other)).severity]).toEqual([
    "UNCHANGED",
    "security",
  ]);
  await expect(compare(one, before)).rejects.toThrow(/different kinds/);
});

test.each([
  () => inspectMcp(),
  () => inspectMcp({}),
  () => inspectMcp("ftp://example.com"),
  () => analyzeTools(null),
  () => analyzeTools("{"),
  () => analyzeAgentCard(7),
  () => authorizeTool(),
  () => compare({}, null),
])("bad input rejects with a Problem: %s", async (call) => {
  const error = await call().catch((caught) => caught);
  expect([error instanceof Problem, error.code]).toEqual([true, "INVALID_REQUEST"]);
});
