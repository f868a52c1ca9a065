import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres } from "@/testing/databases";
import { listen } from "@/testing/loopback";
import { CACHING, STATELESS, scriptedServer, tool } from "@/testing/mcp/scripted-server";

const MIB = 1024 * 1024;
let app;
let database;
beforeAll(async () => {
  database = hasPostgres ? await createPostgresDatabase() : undefined;
  app = await startApp({ DATABASE_URL: database?.url ?? "" });
});
afterAll(async () => {
  await app.stop();
  await database?.drop();
});

const refusal = (code, words) => ({ code, detail: expect.stringMatching(words) });
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const checkListing = async (list) =>
  (await app.check((await scriptedServer({ ...STATELESS, "tools/list": list })).url)).body;

/** What the app says of a site that answers every request in this way. */
async function inspectSite(kind, handler) {
  const site = await listen(handler, { tls: true });
  const [parameter, target] = {
    a2a: ["url", `${site.origin}/card.json`],
    did: ["did", `did:web:localhost%3A${site.port}`],
    webvh: ["did", `did:webvh:Qm${"a".repeat(44)}:localhost%3A${site.port}`],
  }[kind];
  const path = `/api/v1/${parameter === "url" ? "a2a" : "did"}/inspect`;
  return (await app.get(path, { [parameter]: target }).finally(site.close)).body;
}

test("a request's body past 16 MiB, declared or not", async () => {
  const body = Buffer.alloc(16 * MIB + 1, " ");
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    const answer = await app.post("/api/v1/mcp/analyze", body, headers);
    expect(answer.body).toMatchObject(refusal("PAYLOAD_TOO_LARGE", "16 MiB"));
  }
});

test("an MCP response past 16 MiB once decoded", async () => {
  const bomb = gzipSync(Buffer.alloc(17 * MIB, " "));
  const answer = await checkListing((turn) => turn.send(200, bomb, { "content-encoding": "gzip" }));
  expect(answer).toMatchObject(refusal("PAYLOAD_TOO_LARGE", "16 MiB"));
});

test("an inspection past 32 MiB", async () => {
  const padding = " ".repeat(12 * MIB);
  const answer = await checkListing((turn) =>
    turn.result({ tools: [tool(`t${turn.nth}`)], nextCursor: `${turn.nth}`, padding, ...CACHING }),
  );
  expect(answer).toMatchObject(refusal("PAYLOAD_TOO_LARGE", "32 MiB"));
});

test.each([
  ["a2a", 1],
  ["did", 1],
  ["webvh", 4],
])("a fetched %s document past %d MiB", async (kind, mib) => {
  const answer = await inspectSite(kind, (_request, response) => response.end(" ".repeat(mib * MIB + 1)));
  expect(answer).toMatchObject(refusal("PAYLOAD_TOO_LARGE", `${mib} MiB`));
});

test.each([
  ["/api/v1/agents/verify-delegation", { chain: ["a".repeat(MIB + 1)] }],
  ["/api/v1/a2a/analyze", { card: { name: "a".repeat(MIB) } }],
  ["/api/v1/a2a/analyze", { card: { name: "a" }, jwks: { keys: [{ kid: "a".repeat(MIB) }] } }],
  ["/api/v1/did/analyze", { document: { id: "did:web:a.example", note: "a".repeat(MIB) } }],
])("a document past 1 MiB posted to %s", async (path, body) => {
  expect((await app.post(path, body)).body).toMatchObject(refusal("PAYLOAD_TOO_LARGE", "MiB"));
});

test("JSON nested past 128 levels, posted or fetched", async () => {
  expect((await app.post("/api/v1/mcp/analyze", nested(129))).body).toMatchObject(
    refusal("INVALID_REQUEST", "128"),
  );
  const answer = await checkListing((turn) => turn.result({ tools: JSON.parse(nested(129)) }));
  expect(answer).toMatchObject(refusal("INVALID_DOCUMENT", "128"));
});

test("more than 10,000 tools or 500 pages give a partial inventory", async () => {
  const many = await checkListing((turn) =>
    turn.result({ tools: Array(10_001).fill(tool("a")), ...CACHING }),
  );
  const long = await checkListing((turn) =>
    turn.result({ tools: [tool(`t${turn.nth}`)], nextCursor: `${turn.nth}`, ...CACHING }),
  );
  expect([many.tools.length, long.tools.length]).toEqual([10_000, 500]);
  for (const answer of [many, long])
    expect(answer).toMatchObject({ inventoryComplete: false, drift: { status: "NOT_COMPARABLE" } });
});

test("a fourth redirect", async () => {
  const answer = await inspectSite("a2a", (request, response) =>
    response.writeHead(307, { location: `/x${request.url}` }).end(),
  );
  expect(answer).toMatchObject(refusal("UPSTREAM_UNAVAILABLE", /redirect/i));
});

test("an upstream request past 10 s, and a check past 30 s", async () => {
  const [silent, endless] = await Promise.all([
    checkListing(() => {}),
    checkListing((turn) => {
      const page = { tools: [tool(`t${turn.nth}`)], nextCursor: `${turn.nth}`, ...CACHING };
      setTimeout(() => turn.result(page), 2000);
    }),
  ]);
  expect(silent).toMatchObject(refusal("UPSTREAM_UNAVAILABLE", "10 s"));
  expect(endless).toMatchObject(refusal("UPSTREAM_UNAVAILABLE", "time ran out"));
});
