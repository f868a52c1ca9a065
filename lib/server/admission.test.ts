import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { startService } from "@/testing/service";

let api;
let gate = Promise.resolve();
let waiting = 0;
let description = "Lists things.";

async function answer(request) {
  if (request.method !== "POST") return new Response(null, { status: 404 });
  const { id, method } = await request.json();
  waiting++;
  await gate;
  waiting--;
  const result =
    method === "server/discover"
      ? { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } }
      : { tools: [{ name: "list", description, inputSchema: { type: "object" } }] };
  return Response.json({ jsonrpc: "2.0", id, result });
}

beforeAll(async () => {
  api = await startService({ net: createMemoryNet(answer) });
});
afterAll(() => api.close());

const check = (via, endpoint, client, crossSite = false) =>
  via.send(`/api/v1/mcp/inspect?endpoint=${endpoint}`, {}, { client, crossSite });
const historyOf = async (endpoint) => (await api.get("/api/v1/mcp/history", { endpoint })).body.history;

/** Holds every upstream answer back while `during` runs. */
async function whileStuck(start, during) {
  let open;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  const stuck = start();
  await vi.waitFor(() => expect(waiting).toBeGreaterThanOrEqual(stuck.length), 30_000);
  await during().finally(open);
  return (await Promise.all(stuck)).map(({ status }) => status);
}

test("a client past its rate gets 429, which is no observation and troubles no one else", async () => {
  const limited = api.withSettings({ AGENTPRINT_RATE_LIMIT: "2" });
  for (const _ of [1, 2]) await check(limited, "rate.test", "eager");
  const refused = await check(limited, "rate.test", "eager");
  expect([refused.status, refused.body.code]).toEqual([429, "RATE_LIMITED"]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await check(limited, "rate.test", "other")).status).toBe(200);
  expect(await historyOf("rate.test")).toHaveLength(3);
});

test("work past the capacity gets 503, while health still answers", async () => {
  const small = api.withSettings({ AGENTPRINT_MAX_CHECKS: "2" });
  const statuses = await whileStuck(
    () => ["a", "b"].map((name) => check(small, `${name}.full.test`, name)),
    async () => {
      const refused = await check(small, "c.full.test", "c");
      expect([refused.status, refused.body.code, refused.headers.get("retry-after")]).toEqual([
        503,
        "CAPACITY_EXHAUSTED",
        "5",
      ]);
      expect((await small.get("/api/health")).status).toBe(200);
    },
  );
  expect([...statuses, (await check(small, "c.full.test", "c")).status]).toEqual([200, 200, 200]);
});

test("checks aimed at one host are capped across clients and paths, without marking it as failed", async () => {
  const capped = api.withSettings({ AGENTPRINT_HOST_RATE_LIMIT: "2" });
  for (const path of ["a", "b"]) expect((await check(capped, `busy.test/${path}`, path)).status).toBe(200);
  expect((await check(capped, "busy.test/a", "third")).body).toMatchObject({
    code: "RATE_LIMITED",
    detail: expect.stringContaining("busy.test"),
  });
  expect(await historyOf("busy.test/a")).toHaveLength(1);
});

test("so are the checks under way at one host", async () => {
  const capped = api.withSettings({ AGENTPRINT_HOST_RATE_LIMIT: "100" });
  await whileStuck(
    () => Array.from({ length: 8 }, (_, index) => check(capped, `slow.test/${index}`, "many")),
    async () => expect((await check(capped, "slow.test/9", "many")).status).toBe(429),
  );
  expect((await check(capped, "slow.test/9", "many")).status).toBe(200);
});

test("past its storage allowance a client still gets the answer, marked as not stored", async () => {
  const frugal = api.withSettings({ AGENTPRINT_STORAGE_MIB_PER_HOUR: "1" });
  await check(frugal, "big.test", "hoarder");
  description = randomBytes(600_000).toString("hex").replace(/.{8}/g, "$& ");
  const { body } = await check(frugal, "big.test", "hoarder");
  description = "Lists things.";
  expect(body).toMatchObject({
    notStoredReason: expect.stringContaining("1 MiB"),
    links: null,
    drift: { status: "CHANGED" },
  });
  expect(await historyOf("big.test")).toHaveLength(1);
});

test("another site's page may ask for a check only while no private host is allowed", async () => {
  expect((await check(api, "site.test", "page", true)).status).toBe(200);
  const local = api.withSettings({ AGENTPRINT_ALLOW_HOSTS: "localhost" });
  expect((await check(local, "site.test", "page", true)).body.code).toBe("CROSS_SITE_REFUSED");
});
