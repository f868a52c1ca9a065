import { expect, onTestFinished, test } from "vitest";
import { startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres } from "@/testing/databases";
import { eventually } from "@/testing/eventually";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startProxy } from "@/testing/proxy";
import { startReceiver } from "@/testing/receiver";

test.skipIf(!hasPostgres)("PostgreSQL goes away and comes back, with no restart", async () => {
  const database = await createPostgresDatabase();
  const [proxy, server, receiver] = await Promise.all([
    startProxy(database.url),
    startSdkServer(),
    startReceiver(),
  ]);
  const app = await startApp({
    DATABASE_URL: proxy.url,
    AGENTPRINT_MIN_WATCH_SECONDS: "1",
    AGENTPRINT_RATE_LIMIT: "1000",
  });
  onTestFinished(async () => {
    await app.stop();
    await Promise.all([proxy.close(), server.close(), receiver.close(), database.drop()]);
  });
  const watch = { kind: "mcp", target: server.url, intervalSeconds: 1, webhookUrl: receiver.url };
  await app.post("/api/v1/watches", watch);

  proxy.cut();
  for (const path of ["/api/health", "/api/v1/mcp/history", "/badge/mcp"]) {
    const { status, headers, body } = await app.get(path, { endpoint: server.url });
    expect([status, body.code, headers["retry-after"]]).toEqual([503, "STORE_UNAVAILABLE", "5"]);
  }
  expect((await app.post("/api/v1/watches", watch)).body.code).toBe("STORE_UNAVAILABLE");
  const { body: unstored } = await app.check(server.url);
  expect(unstored).toMatchObject({
    notStoredReason: expect.stringContaining("database"),
    drift: { status: "NOT_COMPARABLE" },
    links: null,
  });
  expect(unstored.observationId).toBeUndefined();
  server.tools = server.tools.slice(1);
  await eventually(() => expect(app.output()).toContain("scheduled work failed"));

  proxy.mend();
  await eventually(async () => expect((await app.get("/api/health")).status).toBe(200));
  await eventually(() => expect(receiver.accepted()).toHaveLength(2));
  expect(receiver.accepted().map(({ type }) => type)).toEqual(["watch.created", "target.changed"]);
  expect((await app.check(server.url)).body.drift.status).toBe("UNCHANGED");
  expect(app.output()).not.toMatch(/unhandledRejection|uncaughtException/);
  expect(await app.stop()).toBe(0);
});
