import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { notComparable } from "@/lib/drift/status";
import { fromJsonBytes, hashDocument } from "@/lib/json/bytes";
import { scratchFolder } from "@/testing/app";
import { createDatabase, DATABASE_KINDS, hasPostgres } from "@/testing/databases";
import { Chains } from "./chains";
import { migrate, readMigrations } from "./migrate";
import { unpack } from "./packing";
import { openStore } from "./store";

const opened = async (packed) => fromJsonBytes(await unpack(packed));
const AWKWARD = "nul \u0000, lone \ud800";
const newTarget = () => ({ kind: "mcp", address: `https://example.com/${randomUUID()}` });

function entry(target, seq, { complete = true, driftStatus = "UNCHANGED" } = {}) {
  const document = hashDocument({ z: AWKWARD, a: 1 });
  const observation = {
    id: randomUUID(),
    seq,
    startedAt: new Date(seq * 1000),
    observedAt: new Date(seq * 1000),
    status: "INSPECTED",
    driftStatus,
    itemCount: 1,
    inventoryHash: null,
    surfaceHash: null,
    rulesVersion: "1",
    reportHash: document.hash,
    snapshotHash: complete ? document.hash : null,
    summary: { headline: AWKWARD },
  };
  const details = { drift: notComparable(AWKWARD), trace: null };
  return { target, observation, details, documents: [document], memory: { seq } };
}

describe.each(DATABASE_KINDS)("on %s", (kind) => {
  let database;
  let store;
  beforeAll(async () => {
    database = await createDatabase(kind);
    store = await openStore(database.location);
  });
  afterAll(async () => {
    await store.close();
    await database.drop();
  });

  test("migrations are applied once", async () => {
    expect(store.migrated).toEqual(readMigrations().map(({ name }) => name));
    expect(await migrate(store.database)).toEqual([]);
  });

  test("what a server sent comes back whole", async () => {
    const { target, observation, details } = entry(newTarget(), 1);
    await store.history.append({ ...entry(target, 1), observation });
    const { packedDetails, ...found } = await store.history.find(observation.id, null);
    expect({ ...found, details: await opened(packedDetails) }).toEqual({ target, observation, details });
    const document = await opened(await store.history.packedDocument(target, observation.reportHash));
    expect(Object.entries(document)).toEqual([
      ["z", AWKWARD],
      ["a", 1],
    ]);
  });

  test("an incomplete observation is the latest but never the baseline", async () => {
    const target = newTarget();
    await store.history.append(entry(target, 1));
    await store.history.append(entry(target, 2, { driftStatus: "CHANGED" }));
    await store.history.append(entry(target, 3, { complete: false }));
    expect(await store.history.head(target)).toMatchObject({
      latest: { seq: 3 },
      baseline: { seq: 2 },
      lastChangedAt: new Date(2000),
      memory: { seq: 3 },
    });
    const seqs = async (query) => (await store.history.page(target, query)).map(({ seq }) => seq);
    expect(await seqs({ limit: 5, beforeSeq: 3 })).toEqual([2, 1]);
    expect(await seqs({ limit: 5, driftStatus: "CHANGED" })).toEqual([2]);
  });

  test("of several appends to one place, exactly one succeeds", async () => {
    const target = newTarget();
    for (const seq of [1, 2]) {
      const outcomes = await Promise.all(
        Array.from({ length: 6 }, () => store.history.append(entry(target, seq))),
      );
      expect(outcomes.filter(Boolean)).toHaveLength(1);
    }
    expect(await store.history.append(entry(target, 4))).toBe(false);
    expect(await store.history.page(target, { limit: 20 })).toHaveLength(2);
  });

  test("forgetting a target removes it and no other", async () => {
    const [gone, kept] = [entry(newTarget(), 1), entry(newTarget(), 1)];
    await Promise.all([store.history.append(gone), store.history.append(kept)]);
    expect([await store.history.forget(gone.target), await store.history.forget(gone.target)]).toEqual([
      1, 0,
    ]);
    expect(await store.history.find(gone.observation.id, null)).toBeNull();
    expect(
      await opened(await store.history.packedDocument(kept.target, kept.observation.reportHash)),
    ).toMatchObject({ a: 1 });
  });

  test("registered chains are capped without displacing any, and expire", async () => {
    const chains = new Chains(store.database.prisma, { perClient: 2, perRoot: 3 });
    const now = new Date(0);
    const register = (digest, client, at = now) =>
      chains.register(
        { digest, root: "root", leaf: "leaf", tokens: [digest], expiresAt: new Date(+at + 1000), client },
        at,
      );
    for (const digest of ["a", "b", "b"]) await register(digest, "one");
    await expect(register("c", "one")).rejects.toThrow("This client has 2");
    await register("c", "two");
    await expect(register("d", "three")).rejects.toThrow("This root has 3");
    expect(await chains.find("root", "leaf", now)).toEqual([["a"], ["b"], ["c"]]);
    expect(await chains.find("root", "leaf", new Date(1000))).toEqual([]);
    await register("d", "one", new Date(1000));
    expect(await chains.find("root", "leaf", now)).toEqual([["d"]]);
  });

  test("a quota is counted for each key", async () => {
    const quota = store.quota({ name: "test", amount: 3, seconds: 600 });
    expect([await quota("a", 2), await quota("a"), await quota("b")]).toEqual([0, 0, 0]);
    expect(await quota("a")).toBeGreaterThan(0);
  });
});

test.runIf(hasPostgres)("replicas that start together migrate once and share quotas", async () => {
  const { location, drop } = await createDatabase("postgres");
  const stores = await Promise.all([1, 2, 3].map(() => openStore(location)));
  expect(stores.filter(({ migrated }) => migrated.length > 0)).toHaveLength(1);
  const waits = await Promise.all(
    stores.map((store) => store.quota({ name: "shared", amount: 2, seconds: 600 })("a")),
  );
  expect(waits.filter((seconds) => seconds > 0)).toHaveLength(1);
  await Promise.all(stores.map((store) => store.close()));
  await drop();
});

test("a data folder is refused while it is held, and opens again afterwards", async () => {
  const { folder, remove } = scratchFolder();
  const holder = await openStore({ dataDir: folder });
  await expect(openStore({ dataDir: folder })).rejects.toThrow("in use by another Agentprint process");
  await holder.close();
  await expect(holder.ping()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  const next = await openStore({ dataDir: folder });
  expect(next.migrated).toEqual([]);
  await next.close();
  remove();
});

test.each(DATABASE_KINDS)("times are true on %s whatever its time zone", async (kind) => {
  const database = await createDatabase(
    kind,
    kind === "postgres"
      ? "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET timezone = ''Asia/Kolkata''', current_database()); END $$"
      : "SELECT 1",
  );
  if (kind === "pglite")
    appendFileSync(`${database.location.dataDir}/pglite/postgresql.auto.conf`, "timezone = 'Asia/Kolkata'\n");
  const store = await openStore(database.location);
  onTestFinished(() => store.close().then(database.drop));
  const target = newTarget();
  await store.history.append(entry(target, 1, { driftStatus: "CHANGED" }));
  const { rows } = await store.database.query(
    'SELECT extract(epoch FROM "observedAt")::int AS seconds FROM "Observation"',
  );
  expect(rows).toEqual([{ seconds: 1 }]);
  expect(await store.history.head(target)).toMatchObject({
    latest: { observedAt: new Date(1000) },
    lastChangedAt: new Date(1000),
  });
});
