import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "@/lib/store/migrate";
import { startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres, queryPostgres } from "@/testing/databases";
import { eventually } from "@/testing/eventually";
import { CACHING, STATELESS, scriptedServer, tool } from "@/testing/mcp/scripted-server";
import { startReceiver } from "@/testing/receiver";

describe.skipIf(!hasPostgres)("two replicas on one PostgreSQL", () => {
  let database;
  let apps = [];
  beforeAll(async () => {
    database = await createPostgresDatabase();
    const env = {
      DATABASE_URL: database.url,
      AGENTPRINT_RATE_LIMIT: "10",
      AGENTPRINT_TRUSTED_PROXIES: "127.0.0.1",
      AGENTPRINT_MIN_WATCH_SECONDS: "1",
    };
    apps = await Promise.all([startApp(env), startApp(env)]);
  });
  afterAll(async () => {
    await Promise.all(apps.map((app) => app.stop()));
    await database.drop();
  });

  const from = (client) => ({ "x-forwarded-for": `198.51.100.${client}` });
  const serving = (description) =>
    scriptedServer({
      ...STATELESS,
      "tools/list": (turn) => turn.result({ tools: [tool("a", description(turn.nth))], ...CACHING }),
    });

  test("starting together migrates once", async () => {
    expect(apps.filter((app) => app.output().includes("migrated the database"))).toHaveLength(1);
    const applied = await queryPostgres(database.url, "SELECT migration_name FROM _prisma_migrations");
    expect(applied).toHaveLength(readMigrations().length);
  });

  test("100 simultaneous checks of a changing endpoint give one consistent line of history", async () => {
    const { url } = await serving((nth) => `Version ${Math.floor(nth / 7)}.`);
    const answers = await Promise.all(
      Array.from({ length: 100 }, (_, index) => apps[index % 2].check(url, from(index))),
    );
    const results = new Map(answers.map(({ body }) => [body.observationId, body]));
    const line = await apps[0].history(url);
    expect(line.map(({ observationId }) => observationId).sort()).toEqual([...results.keys()].sort());
    expect(answers.map(({ status }) => status)).toEqual(Array(100).fill(200));
    // A check that was overtaken shares a newer result, so the line is shorter, and never runs backwards.
    const versions = line.map(({ observationId }) =>
      Number(/\d+/.exec(results.get(observationId).tools[0].description)),
    );
    expect(versions).toEqual(versions.toSorted((a, b) => a - b));
    expect(versions.at(-1)).toBeGreaterThan(versions[0]);
    expect(line[0].drift.status).toBe("FIRST_OBSERVATION");
    for (const [index, entry] of line.slice(1).entries()) {
      const previous = line[index];
      expect(entry.observedAt > previous.observedAt).toBe(true);
      expect(results.get(entry.observationId).drift).toMatchObject({
        previousObservationId: previous.observationId,
        status: entry.surfaceHash === previous.surfaceHash ? "UNCHANGED" : "CHANGED",
      });
    }
  });

  test("the rate limit is shared", async () => {
    const statuses = [];
    for (let index = 0; index < 12; index++)
      statuses.push((await apps[index % 2].post("/api/v1/mcp/analyze", [tool("a")], from(200))).status);
    expect(statuses).toEqual([...Array(10).fill(200), 429, 429]);
  });

  test("a badge refreshes at once on the replica that checked, and soon on the other", async () => {
    const { url } = await serving((nth) => `Version ${nth}.`);
    await apps[0].check(url, from(201));
    for (const app of apps) expect(await app.badge(url)).toContain("first seen");
    await apps[0].check(url, from(201));
    expect(await apps[0].badge(url)).toContain("· changed");
    await eventually(async () => expect(await apps[1].badge(url)).toContain("· changed"));
  });

  test("each turn of a watch runs once, and a change alerts once", async () => {
    const server = await serving((nth) => (nth < 3 ? "Before." : "After."));
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const watch = { kind: "mcp", target: server.url, intervalSeconds: 1, webhookUrl: receiver.url };
    expect((await apps[0].post("/api/v1/watches", watch, from(202))).status).toBe(201);
    await eventually(() => {
      expect(server.seen("tools/list").length).toBeGreaterThan(5);
      expect(receiver.accepted().length).toBeGreaterThan(1);
    });
    expect(await Promise.all(apps.map((app) => app.stop()))).toEqual([0, 0]);

    expect(receiver.accepted().map(({ type }) => type)).toEqual(["watch.created", "target.changed"]);
    // Claiming a turn and finishing it each count one. The first listing was the watch's baseline.
    const [{ turn }] = await queryPostgres(database.url, 'SELECT turn FROM "Watch"');
    expect(server.seen("tools/list")).toHaveLength(turn / 2 + 1);
  });
});
