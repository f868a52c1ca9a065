import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { listen } from "@/testing/loopback";
import { SDK_MODES, sampleTools, startSdkServer } from "@/testing/mcp/sdk-servers";
import { PUBLIC_URL, startService } from "@/testing/service";
import { inspectMcp } from "./mcp";

let api;
const servers = [];
beforeAll(async () => {
  api = await startService();
});
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));
afterAll(() => api.close());

let unique = 0;
async function mcpServer(options) {
  const server = await startSdkServer(options);
  servers.push(server);
  // A port can come round again within a run, and would bring its history with it.
  return Object.assign(server, { url: `${server.url}?n=${unique++}` });
}
const check = async (endpoint, via = api) => (await via.get("/api/v1/mcp/inspect", { endpoint })).body;
const history = async (endpoint, query) =>
  (await api.get("/api/v1/mcp/history", { endpoint, ...query })).body;
const reworded = (description) =>
  sampleTools().map((tool, index) => (index === 0 ? { ...tool, description } : tool));
async function badge(endpoint, pin = "") {
  const url = `/badge/mcp?endpoint=${encodeURIComponent(endpoint)}${pin && `&pin=${pin}`}`;
  const { svg } = api.service.badges.cached(url) ?? (await api.service.badges.load(url));
  return /<title>(.*)<\/title>/.exec(String(svg))[1];
}

describe.each(SDK_MODES)("an SDK server on %s", (mode) => {
  test("is first seen, unchanged, then changed, in the result and on the badge", async () => {
    const server = await mcpServer({ mode });
    expect(await badge(server.url)).toBe("not inspected yet");
    const first = await check(server.url);
    expect(inspectMcp.output.parse(first)).toMatchObject({
      mode,
      cached: false,
      drift: { status: "FIRST_OBSERVATION" },
    });
    expect(await badge(server.url)).toBe(
      `inspected · 2 tools · first seen · ${first.observedAt.slice(0, 10)}`,
    );

    const second = await check(` ${server.url.replace("http", "HTTP")}#x `);
    expect(second.drift).toMatchObject({
      status: "UNCHANGED",
      previousObservedAt: first.observedAt,
      previousInventoryHash: first.inventoryHash,
    });
    expect(await badge(server.url, first.surfaceHash)).toContain("matches pin");

    server.tools = reworded("Find notes by phrase.");
    const third = await check(server.url);
    expect(third.drift).toMatchObject({ status: "CHANGED", changed: ["search_notes"], severity: "review" });
    expect([await badge(server.url), await badge(server.url, first.surfaceHash)]).toEqual([
      expect.stringContaining("· changed ·"),
      expect.stringContaining("differs from pin"),
    ]);
    expect((await check(server.url)).drift).toMatchObject({
      status: "UNCHANGED",
      lastChangedAt: third.observedAt,
    });
  });
});

test("a permalink gives the result as it was, and any two observations compare", async () => {
  const server = await mcpServer({ tools: reworded("With a nul \u0000 and a lone \ud800.") });
  const first = await check(server.url);
  server.tools = sampleTools().slice(1);
  await check(server.url);
  const last = await check(server.url);
  expect((await api.get(`/api/v1/observations/${first.observationId}`)).body).toEqual(first);
  const diff = await api.get("/api/v1/diff", { from: first.observationId, to: last.observationId });
  expect(diff.body).toMatchObject({ status: "CHANGED", removed: ["search_notes"], severity: "breaking" });
  for (const id of ["0".repeat(32), "%00"])
    expect((await api.get(`/api/v1/observations/${id}`)).body.code).toBe("NOT_FOUND");
});

test("history pages newest first, and its feed holds the changes as text", async () => {
  const server = await mcpServer();
  const ids = [];
  for (const name of ["a", "a", "<b>\u0001&\uffff"]) {
    server.tools = [{ name, inputSchema: { type: "object" } }];
    ids.unshift((await check(server.url)).observationId);
  }
  const page = await history(server.url, { limit: "2" });
  const rest = await history(server.url, { limit: "2", cursor: page.nextCursor });
  expect([...page.history, ...rest.history].map(({ observationId }) => observationId)).toEqual(ids);
  expect(rest.nextCursor).toBeNull();

  const feed = await api.get("/api/v1/mcp/feed", { endpoint: server.url });
  expect(feed.headers.get("content-type")).toContain("application/atom+xml");
  expect(feed.body.match(/<entry>/g)).toHaveLength(1);
  expect(feed.body).toContain(`${PUBLIC_URL}/observations/${ids[0]}`);
  expect(feed.body).toContain("&lt;b&gt;");
  for (const raw of ["<b>", "\u0001", "\uffff"]) expect(feed.body).not.toContain(raw);
});

test("a login or a failure greys the badge, and never replaces the baseline", async () => {
  const server = await mcpServer();
  const first = await check(server.url);
  server.authorization = "Bearer needed";
  expect(await check(server.url)).toMatchObject({
    status: "AUTH_REQUIRED",
    drift: { status: "NOT_COMPARABLE" },
  });
  expect(await badge(server.url, first.surfaceHash)).toContain("needs a login");

  const [answer] = server.server.listeners("request");
  server.server.removeAllListeners("request").on("request", (_request, response) => response.end("<html>"));
  expect((await check(server.url)).code).toBe("NOT_MCP");
  expect(await badge(server.url)).toContain("check failed");

  server.server.removeAllListeners("request").on("request", answer);
  Object.assign(server, { authorization: undefined, tools: reworded("Changed while away.") });
  expect((await check(server.url)).drift).toMatchObject({
    status: "CHANGED",
    previousObservationId: first.observationId,
  });
  const { history: line } = await history(server.url);
  expect(line.map(({ status }) => status)).toEqual(["INSPECTED", "FAILED", "AUTH_REQUIRED", "INSPECTED"]);
  expect((await api.get(`/api/v1/observations/${line[1].observationId}`)).body).toMatchObject({
    status: "FAILED",
    problem: { code: "NOT_MCP" },
  });
});

test("a target with no history gains none by failing", async () => {
  const { origin, close } = await listen(() => {});
  await close();
  const answer = await api.get("/api/v1/mcp/inspect", { endpoint: origin });
  expect([answer.status, answer.headers.get("content-type")]).toEqual([502, "application/problem+json"]);
  expect((await history(origin)).history).toEqual([]);
});

test("a private check stores nothing and hides the credential", async () => {
  const server = await mcpServer({ authorization: "Bearer hunter2222", instructions: "Hello, hunter2222." });
  const headers = { Authorization: "Bearer hunter2222" };
  const withHeader = (await api.post("/api/v1/mcp/inspect", { endpoint: server.url, headers })).body;
  server.authorization = undefined;
  const keyed = `${server.url}&api_key=hunter2222`;
  for (const result of [withHeader, await check(keyed)]) {
    expect(result).toMatchObject({
      status: "INSPECTED",
      private: true,
      links: null,
      drift: { status: "NOT_COMPARABLE" },
    });
    expect(result).not.toHaveProperty("observationId");
    expect(JSON.stringify(result)).not.toContain("hunter2222");
  }
  for (const endpoint of [server.url, keyed]) expect((await history(endpoint)).history).toEqual([]);
});

test("within the cooldown a repeat gets the stored result and the server is left alone", async () => {
  const server = await mcpServer();
  const patient = api.withSettings({ AGENTPRINT_COOLDOWN_SECONDS: "600" });
  const first = await check(server.url, patient);
  server.tools = [];
  expect(await check(server.url, patient)).toEqual({ ...first, cached: true });
});

test("the snippet percent-encodes the endpoint, parentheses too", async () => {
  const server = await mcpServer();
  const endpoint = `${server.url}&v=(a)`;
  const encoded = encodeURIComponent(endpoint).replace("(a)", "%28a%29");
  expect((await check(endpoint)).links.markdown).toBe(
    `[![Agentprint MCP check](${PUBLIC_URL}/badge/mcp?endpoint=${encoded})](${PUBLIC_URL}/tools/mcp-check?endpoint=${encoded})`,
  );
});
