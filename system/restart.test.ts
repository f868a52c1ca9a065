import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder, startApp } from "@/testing/app";
import { createPostgresDatabase, DATABASE_KINDS } from "@/testing/databases";
import { eventually } from "@/testing/eventually";
import { CACHING, STATELESS, scriptedServer, tool } from "@/testing/mcp/scripted-server";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";

describe.each(DATABASE_KINDS)("on %s", (kind) => {
  const env: Record<string, string> = { AGENTPRINT_MIN_WATCH_SECONDS: "1" };
  let app;
  let cleanUp;
  beforeAll(async () => {
    if (kind === "postgres") ({ url: env.DATABASE_URL, drop: cleanUp } = await createPostgresDatabase());
    else ({ folder: env.AGENTPRINT_DATA_DIR, remove: cleanUp } = scratchFolder());
    app = await startApp(env);
  });
  afterAll(async () => {
    await app.stop();
    await cleanUp();
  });

  if (kind === "pglite") {
    test("a second process is refused the data folder, and the first goes on", async () => {
      await expect(startApp(env)).rejects.toThrow("is in use by another Agentprint process");
      expect((await app.get("/api/health")).status).toBe(200);
    });
  }

  test("every observation acknowledged before kill -9 is there after it, and the history goes on", async () => {
    const { url } = await scriptedServer({
      ...STATELESS,
      "tools/list": (turn) => turn.result({ tools: [tool("a", `Version ${turn.nth}.`)], ...CACHING }),
    });
    const endpoints = [1, 2, 3, 4].map((number) => `${url}?n=${number}`);
    const acknowledged = [];
    const writers = endpoints.map(async (endpoint) => {
      for (;;) {
        acknowledged.push((await app.check(endpoint)).body);
        if (acknowledged.length === 30) app.child.kill("SIGKILL");
      }
    });
    await Promise.allSettled(writers);
    await app.stop("SIGKILL");

    app = await startApp(env);
    expect(acknowledged.length).toBeGreaterThanOrEqual(30);
    for (const { links: _, ...result } of acknowledged)
      expect((await app.get(`/api/v1/observations/${result.observationId}`)).body).toMatchObject(result);
    for (const endpoint of endpoints) {
      const last = (await app.history(endpoint)).at(-1);
      expect((await app.check(endpoint)).body.drift.previousObservationId).toBe(last?.observationId ?? null);
    }
  });

  test("SIGTERM finishes and stores the check in hand, closes its session and takes no other", async () => {
    let answer;
    const server = await scriptedServer({
      "tools/list": (turn) => {
        answer = turn.asUsual;
      },
    });
    const inHand = app.check(server.url);
    await eventually(() => expect(answer).toBeDefined());
    const exit = app.stop("SIGTERM");
    await eventually(() => expect(app.get("/api/health")).rejects.toThrow("ECONNREFUSED"));
    answer();
    const { body } = await inHand;
    expect(await exit).toBe(0);
    expect(server.seen("DELETE /mcp")).toHaveLength(1);

    app = await startApp(env);
    expect((await app.get(`/api/v1/observations/${body.observationId}`)).body.tools).toHaveLength(2);
  });

  test("a watch delivers exactly one verifiable alert across kill -9 and a restart", async () => {
    const [server, receiver] = await Promise.all([startSdkServer(), startReceiver()]);
    onTestFinished(async () => void (await Promise.all([server.close(), receiver.close()])));
    const request = { kind: "mcp", target: server.url, intervalSeconds: 1, webhookUrl: receiver.url };
    const { body: watch } = await app.post("/api/v1/watches", request);
    receiver.status = 500;
    server.tools = server.tools.slice(1);
    await eventually(async () => expect((await app.watch(watch)).deliveries[0].outcome).toContain("500"));
    await app.stop("SIGKILL");

    receiver.status = 200;
    app = await startApp(env);
    const checksSoFar = (await app.history(server.url)).length;
    await eventually(async () => {
      expect((await app.watch(watch)).deliveries[0].status).toBe("DELIVERED");
      expect((await app.history(server.url)).length).toBeGreaterThan(checksSoFar + 1);
    });
    expect((await app.watch(watch)).deliveries).toHaveLength(2);
    expect(receiver.accepted().map(({ type }) => type)).toEqual(["watch.created", "target.changed"]);
    const attempts = receiver.requests.slice(1);
    expect(new Set(attempts.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
    const { body, headers } = attempts.at(-1);
    expect(new Webhook(watch.webhookSecret).verify(body, headers)).toMatchObject({
      data: { drift: { removed: ["search_notes"] } },
    });
  });
});
