import http from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { metricsUrl, startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres } from "@/testing/databases";
import { eventually } from "@/testing/eventually";
import { CACHING, STATELESS, scriptedServer, tool } from "@/testing/mcp/scripted-server";

const MIB = 1024 * 1024;
const PLACES = 64;
let app;
let database;
beforeAll(async () => {
  database = hasPostgres ? await createPostgresDatabase() : undefined;
  app = await startApp({
    DATABASE_URL: database?.url ?? "",
    AGENTPRINT_MAX_CHECKS: String(PLACES),
    AGENTPRINT_METRICS_PORT: "0",
  });
});
afterAll(async () => {
  await app.stop();
  await database?.drop();
});

async function gauge(name) {
  const metrics = await (await fetch(metricsUrl(app))).text();
  return Number(new RegExp(`^agentprint_${name} (\\d+)`, "m").exec(metrics)[1]);
}

async function expectResponsive() {
  expect((await app.get("/api/health")).status).toBe(200);
  expect(await app.badge("https://unseen.example/mcp")).toContain("not inspected yet");
}

const analyseSmall = () => app.post("/api/v1/mcp/analyze", [tool("a")]);

/** Sends the start of a body and no more. `status` is set if the app answers anyway. */
function startUpload(path, start) {
  const headers = {
    "content-length": 16 * MIB,
    "content-type": "multipart/form-data; boundary=x",
    connection: "keep-alive",
  };
  const request = http.request(app.url + path, { method: "POST", headers, agent: false });
  const upload = { status: undefined, abandon: () => void request.destroy() };
  request.on("error", () => {}).write(start);
  request.on("response", ({ statusCode }) => {
    upload.status = statusCode;
  });
  onTestFinished(upload.abandon);
  return upload;
}

test("with 200 checks stuck on a slow server, the excess gets 503 and badges and health still answer", async () => {
  const stuck = [];
  let isStuck = true;
  const server = await scriptedServer({
    ...STATELESS,
    "tools/list": (turn) => {
      if (isStuck) stuck.push(turn);
      else STATELESS["tools/list"](turn);
    },
  });
  // An empty page now and then keeps each check within the limit on one request.
  const trickle = setInterval(() => {
    for (const turn of stuck.splice(0)) turn.result({ tools: [], nextCursor: `${turn.nth}`, ...CACHING });
  }, 5000);
  onTestFinished(() => clearInterval(trickle));
  const early = [];
  const checks = Array.from({ length: 200 }, async (_, index) => {
    const answer = await app.check(`${server.url}?n=${index}`);
    if (isStuck) early.push([answer.status, answer.body.code, answer.headers["retry-after"]]);
  });
  await eventually(() => expect(early.length).toBeGreaterThanOrEqual(200 - PLACES));
  await expectResponsive();
  isStuck = false;
  expect(early).toEqual(Array(200 - PLACES).fill([503, "CAPACITY_EXHAUSTED", "5"]));
  for (const turn of stuck.splice(0)) STATELESS["tools/list"](turn);
  await Promise.all(checks);
  expect((await app.check(server.url)).status).toBe(200);
});

test("health, a badge and a small check overtake the analysis of 10,000 tools, which is stored and compared", async () => {
  const tools = Array.from({ length: 10_000 }, (_, index) => tool(`tool_${index}`, `Lists shelf ${index}.`));
  const server = await scriptedServer({
    ...STATELESS,
    "tools/list": (turn) => turn.result({ tools, ...CACHING }),
  });
  const order = [];
  const large = app.check(server.url).finally(() => order.push("large"));
  await eventually(async () => expect(await gauge("worker_tasks")).toBe(1));
  await expectResponsive();
  expect((await analyseSmall()).status).toBe(200);
  order.push("small");
  const { body: first } = await large;
  expect([order, first.tools.length]).toEqual([["small", "large"], 10_000]);

  tools[7] = tool("tool_7", "Lists another shelf.");
  const { body: second } = await app.check(server.url);
  expect(second.drift).toMatchObject({ status: "CHANGED", changed: ["tool_7"] });
  const { body: diff } = await app.get("/api/v1/diff", {
    from: first.observationId,
    to: second.observationId,
  });
  expect(diff.changes).toEqual(second.drift.changes);
  expect((await app.get(`/api/v1/observations/${first.observationId}`)).body.surfaceHash).toBe(
    first.surfaceHash,
  );
});

test("senders that never finish their bodies hold no place among the checks", async () => {
  const uploads = Array.from({ length: PLACES + 10 }, () => startUpload("/api/v1/mcp/analyze", "["));
  await eventually(async () => expect(await gauge("bytes_held")).toBe(uploads.length));
  expect(await gauge("checks_under_way")).toBe(0);
  expect((await analyseSmall()).status).toBe(200);
  for (const { abandon } of uploads) abandon();
  await eventually(async () => expect(await gauge("bytes_held")).toBe(0));
});

test.each([
  ["/api/v1/mcp/analyze", 4 * MIB, 16],
  ["/agents", 1, 4],
])(
  "of 128 bodies of 16 MiB begun at once to %s, all but a few get 503, and small ones are still read",
  async (path, sent, room) => {
    const start = Buffer.alloc(sent, " ");
    const uploads = Array.from({ length: 128 }, () => startUpload(path, start));
    const refused = () => uploads.filter(({ status }) => status === 503).length;
    await eventually(() => expect(refused()).toBeGreaterThanOrEqual(128 - room));
    expect(await gauge("bytes_held")).toBeLessThanOrEqual(65 * MIB);
    await expectResponsive();
    expect((await analyseSmall()).status).toBe(200);
    for (const { abandon } of uploads) abandon();
    await eventually(async () => expect(await gauge("bytes_held")).toBe(0));
  },
);
