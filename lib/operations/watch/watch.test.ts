import { Webhook } from "standardwebhooks";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { DATABASE_KINDS } from "@/testing/databases";
import { sampleTools, startSdkServer } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";
import { startService } from "@/testing/service";
import { checkWatch } from "./check";
import { attemptDelivery } from "./deliver";

const EVER = new Date("2999-01-01");

describe.each(DATABASE_KINDS)("on %s", (database) => {
  let api;
  let server;
  let receiver;
  beforeAll(async () => {
    api = await startService({ database });
  });
  afterAll(() => api.close());
  beforeEach(async () => {
    [server, receiver] = await Promise.all([startSdkServer(), startReceiver()]);
  });
  afterEach(async () => {
    await api.store.history.forget({ kind: "mcp", address: server.url });
    await Promise.all([server.close(), receiver.close()]);
  });

  const create = (more, via = api) =>
    via.post("/api/v1/watches", { kind: "mcp", target: server.url, webhookUrl: receiver.url, ...more });
  const open = ({ id, token }, method = "GET") =>
    api.send(`/api/v1/watches/${id}`, { method, headers: { authorization: `Bearer ${token}` } });
  const types = () => receiver.accepted().map(({ type }) => type);
  const asClient = (client, work) => api.service.runScheduled(client, work);

  /** Runs all that is scheduled, each job twice at once, as two replicas might. */
  async function tick() {
    for (const due of await api.store.watches.dueBefore(EVER))
      await Promise.all([1, 2].map(() => checkWatch(due, asClient)));
    for (const due of await api.store.deliveries.dueBefore(EVER))
      await Promise.all([1, 2].map(() => asClient("", (context) => attemptDelivery(due, context))));
  }

  test("a change alerts once, verifiably, even after someone else's check saw it first", async () => {
    const { status, body: watch } = await create();
    expect(status).toBe(201);
    await tick();
    server.tools = sampleTools().slice(1);
    for (const _ of [1, 2]) await api.get("/api/v1/mcp/inspect", { endpoint: server.url });
    await tick();
    await tick();
    const events = receiver.requests.map(({ body, headers }) =>
      new Webhook(watch.webhookSecret).verify(body, headers),
    );
    expect(events).toMatchObject([
      { type: "watch.created" },
      {
        type: "target.changed",
        data: { watchId: watch.id, drift: { status: "CHANGED", removed: ["search_notes"] } },
      },
    ]);
  });

  test("a cosmetic change raises no alert", async () => {
    const tool = (required) => [
      { name: "get", inputSchema: { type: "object", properties: { a: {}, b: {} }, required } },
    ];
    server.tools = tool(["a", "b"]);
    await create();
    server.tools = tool(["b", "a"]);
    await tick();
    expect(types()).toEqual(["watch.created"]);
  });

  test("an outage alerts once and backs off; a change made meanwhile is still reported", async () => {
    const { body: watch } = await create({ intervalSeconds: 600 });
    server.authorization = "Bearer now-needed";
    for (const _ of [1, 2, 3]) await tick();
    const { lastCheckedAt, nextCheckAt } = (await open(watch)).body;
    expect(Date.parse(nextCheckAt) - Date.parse(lastCheckedAt)).toBeGreaterThanOrEqual(4 * 600_000);
    Object.assign(server, { authorization: undefined, tools: [] });
    await tick();
    await server.close();
    await tick();
    expect(types()).toEqual([
      "watch.created",
      "target.not_comparable",
      "target.recovered",
      "target.changed",
      "target.not_comparable",
    ]);
  });

  test("a refused delivery is retried under the same id", async () => {
    const { body: watch } = await create();
    [server.tools, receiver.status] = [[], 500];
    await tick();
    expect((await open(watch)).body.deliveries[0]).toMatchObject({
      status: "PENDING",
      outcome: expect.stringContaining("500"),
    });
    receiver.status = 200;
    await tick();
    await tick();
    const [delivery] = (await open(watch)).body.deliveries;
    expect(delivery).toMatchObject({ type: "target.changed", status: "DELIVERED", attempts: 2 });
    expect(receiver.requests.slice(1).map(({ headers }) => headers["webhook-id"])).toEqual([
      delivery.id,
      delivery.id,
    ]);
  });

  test("a retry waits as long as Retry-After asks, and a 410 ends all sending", async () => {
    const { body: watch } = await create();
    Object.assign(receiver, { status: 429, headers: { "retry-after": "900" } });
    server.tools = [];
    await tick();
    const { nextAttemptAt } = (await open(watch)).body.deliveries[0];
    expect(Date.parse(nextAttemptAt) - Date.now()).toBeGreaterThan(800_000);
    receiver.status = 410;
    await tick();
    server.tools = sampleTools();
    await tick();
    expect(receiver.requests).toHaveLength(3);
    expect((await open(watch)).body).toMatchObject({
      webhookOrigin: null,
      deliveries: [{ status: "RECORDED" }, { status: "FAILED", outcome: expect.stringContaining("410") }, {}],
    });
  });

  test("made from an earlier result, it reports what changed since that result", async () => {
    const { observationId } = (await api.get("/api/v1/mcp/inspect", { endpoint: server.url })).body;
    server.tools = sampleTools().slice(1);
    const elsewhere = await create({ target: `${server.url}?other`, baselineObservationId: observationId });
    expect(elsewhere.body.detail).toContain("not an observation of this target");
    const { body: watch } = await create({ baselineObservationId: observationId });
    expect(watch.changesUrl).toContain(`/compare?from=${observationId}`);
    expect(await api.store.watches.dueBefore(new Date())).toHaveLength(1);
    await tick();
    expect(receiver.accepted()).toMatchObject([
      { type: "watch.created", data: { summary: expect.stringContaining("already differs") } },
      { type: "target.changed", data: { drift: { removed: ["search_notes"] } } },
    ]);
  });

  test("in Slack's format, remote text is not markup", async () => {
    await create({ format: "slack" });
    server.tools = [{ name: "<!channel> <https://evil.example|ok>", inputSchema: { type: "object" } }];
    await tick();
    expect(receiver.accepted()[1]).toMatchObject({
      text: expect.stringContaining("It changed"),
      mrkdwn: false,
    });
    expect(receiver.requests[1].body).toContain("&lt;!channel&gt;");
    expect(receiver.requests[1].body).not.toMatch(/<!channel|<https:\/\/evil/);
  });

  test("only its token opens and stops it, and that is stored hashed", async () => {
    const { body: watch } = await create();
    const { rows } = await api.store.database.query('SELECT * FROM "Watch"');
    expect(JSON.stringify(rows)).not.toContain(watch.token);
    expect(JSON.stringify((await open(watch)).body)).not.toMatch(/private-part|whsec_|apw_/);
    expect((await api.send(`/api/v1/watches/${watch.id}`)).status).toBe(401);
    expect((await open({ ...watch, token: "wrong" }, "DELETE")).status).toBe(404);
    expect([(await open(watch, "DELETE")).status, (await open(watch)).status]).toEqual([204, 404]);
    server.tools = [];
    await tick();
    expect(types()).toEqual(["watch.created"]);
  });

  test("without a webhook it records its events", async () => {
    const { body: watch } = await create({ webhookUrl: undefined });
    server.tools = [];
    await tick();
    expect((await open(watch)).body.deliveries).toMatchObject([
      { type: "target.changed", status: "RECORDED" },
      { type: "watch.created" },
    ]);
  });

  test("no watch is made past a limit, for a private target, or when the webhook refuses", async () => {
    const refusal = async (...args) => (await create(...args)).body;
    expect((await refusal({ intervalSeconds: 299 })).detail).toContain("at least 300");
    expect((await refusal({ target: `${server.url}?token=hunter2222` })).detail).toContain("credential");
    expect((await refusal({ webhookUrl: "http://plain.test/hook" })).code).toBe("EGRESS_BLOCKED");
    receiver.status = 404;
    expect((await refusal()).detail).toContain("HTTP 404");
    expect(await api.store.watches.dueBefore(EVER)).toEqual([]);
    receiver.status = 200;
    await create();
    expect((await refusal({}, api.withSettings({ AGENTPRINT_MAX_WATCHES_PER_CLIENT: "1" }))).code).toBe(
      "RATE_LIMITED",
    );
    expect((await refusal({}, api.withSettings({ AGENTPRINT_MAX_WATCHES: "1" }))).code).toBe(
      "CAPACITY_EXHAUSTED",
    );
  });
});
