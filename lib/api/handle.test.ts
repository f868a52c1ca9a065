import { afterAll, beforeAll, expect, test } from "vitest";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";

let api;
beforeAll(async () => {
  api = await startService();
});
afterAll(() => api.close());

test("a posted list gives one result in every wrapping", async () => {
  const tools = sampleTools();
  const bodies = [
    tools,
    { tools },
    { jsonrpc: "2.0", id: 1, result: { tools } },
    `\ufeff${JSON.stringify(tools, null, 2).replaceAll("\n", "\r\n")}`,
  ];
  const results = await Promise.all(
    bodies.map(async (body) => (await api.post("/api/v1/mcp/analyze", body)).body),
  );
  expect(results[0]).toMatchObject({
    mode: "OFFLINE",
    inventoryHash: expect.stringMatching(/^[\da-f]{64}$/),
    links: null,
  });
  expect(new Set(results.map(({ inventoryHash }) => inventoryHash)).size).toBe(1);
});

test.each([
  ["/api/v1/mcp/inspect", {}, 400, "INVALID_REQUEST", "endpoint: is required"],
  ["/api/v1/mcp/inspect?endpoint=a.test&endpoint=b.test", {}, 400, "INVALID_REQUEST", "more than once"],
  ["/api/v1/mcp/inspect?endpoint=http://plain.test", {}, 403, "EGRESS_BLOCKED", "AGENTPRINT_ALLOW_HOSTS"],
  ["/api/v1/mcp/history?endpoint=a.test&cursor=x", {}, 400, "INVALID_REQUEST", "cursor"],
  [
    "/api/v1/agents/verify-delegation?trustedRoots=x",
    { body: '{"chain":[]}' },
    400,
    "INVALID_REQUEST",
    "no query",
  ],
  ["/api/v1/nothing", {}, 404, "NOT_FOUND", "no such route"],
  ["/api/v1/mcp/analyze", {}, 405, "METHOD_NOT_ALLOWED", "POST"],
  ["/api/v1/mcp/analyze", { body: "[".repeat(200) }, 400, "INVALID_REQUEST", "128 levels"],
  ["/api/v1/mcp/analyze", { body: Buffer.from("\ufeff[]", "utf16le") }, 400, "INVALID_REQUEST", "not UTF-8"],
  ["/api/v1/mcp/analyze", { body: " ".repeat(16 * 1024 * 1024 + 1) }, 413, "PAYLOAD_TOO_LARGE", "16 MiB"],
  ["/api/v1/mcp/inspect", { body: '{"endpoint":"a.test","header":{}}' }, 400, "INVALID_REQUEST", "header"],
  [
    "/api/v1/mcp/inspect",
    { body: '{"endpoint":"a.test","headers":{"HOST":"b"}}' },
    400,
    "INVALID_REQUEST",
    "HOST header cannot",
  ],
  [
    "/api/v1/mcp/inspect",
    { body: '{"endpoint":"a.test","headers":{"a":"b\\r\\nc: d"}}' },
    400,
    "INVALID_REQUEST",
    "line break",
  ],
])(
  "bad request %#, to %s, gets a problem that names the cause",
  async (path, { body }, status, code, cause) => {
    const answer = await api.send(path, body ? { method: "POST", body } : {});
    expect([answer.status, answer.headers.get("content-type")]).toEqual([status, "application/problem+json"]);
    expect(answer.body).toEqual({
      type: expect.any(String),
      title: expect.any(String),
      status,
      code,
      detail: expect.stringContaining(cause),
    });
  },
);

test("any site's script may call it, and nothing is cached", async () => {
  const preflight = await api.send("/api/v1/mcp/inspect", { method: "OPTIONS" });
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "access-control-allow-methods": "GET, POST",
  });
  const health = await api.get("/api/health");
  expect(Object.fromEntries(health.headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
  });
});
