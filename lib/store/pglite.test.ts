import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import pino from "pino";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { MIB } from "@/lib/core/limits";
import { monitorDatabase } from "@/lib/server/database-monitor";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";

let api;
let server;
beforeAll(async () => {
  // A dump, even an empty one, puts the database on disk.
  [api, server] = await Promise.all([startService({ database: "pglite", dump: "" }), startSdkServer()]);
  await check();
}, 180_000);
afterAll(() => Promise.all([api.close(), server.close()]));
afterEach(restore);

const check = async () => (await api.get("/api/v1/mcp/inspect", { endpoint: server.url })).body;
const health = () => api.send("/api/health");

function spy(name, implementation?) {
  const made = vi.spyOn(fs, name);
  if (implementation) made.mockImplementation(implementation);
  syncBuiltinESMExports();
  return made;
}

function restore() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

function sizeOf(name) {
  const folder = path.join(api.location.dataDir, "pglite", name);
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.reduce((sum, file) => sum + fs.statSync(path.join(folder, file)).size, 0);
}

test("a stored check is flushed to the disk before it is answered", async () => {
  const fsync = spy("fsyncSync");
  expect((await check()).observationId).toBeDefined();
  expect(fsync).toHaveBeenCalled();
});

test("deleted documents give their space back, and the log does not grow", async () => {
  const { database } = api.store;
  const before = sizeOf("base");
  for (let index = 0; index < 12; index++) {
    const values = [`junk ${index}`, randomBytes(4 * MIB)];
    await database.query('INSERT INTO "Document" SELECT key, $1, $2 FROM "Target"', values);
    await database.checkpoint();
  }
  expect(sizeOf("pg_wal")).toBeLessThan(49 * MIB);
  expect(sizeOf("base")).toBeGreaterThan(before + 40 * MIB);
  await database.query(`DELETE FROM "Document" WHERE hash LIKE 'junk %'`);
  await database.vacuum();
  expect(sizeOf("base")).toBeLessThan(before + 2 * MIB);
}, 120_000);

test("a full disk shows in health, the log and the result, and stored results stay readable", async () => {
  const { observationId } = await check();
  spy("statfsSync", () => ({ blocks: 1000, bavail: 1, bsize: 4096 }));
  expect(await health()).toMatchObject({
    status: 503,
    body: { detail: expect.stringContaining("disk is full") },
  });
  expect((await check()).notStoredReason).toContain("disk is full");
  expect((await api.get(`/api/v1/observations/${observationId}`)).status).toBe(200);
  const lines = [];
  await monitorDatabase(api.store, pino({}, { write: (line) => lines.push(line) })).stop();
  expect(lines).toEqual([expect.stringContaining("disk is full")]);
  restore();
  expect((await health()).status).toBe(200);
  expect((await check()).notStoredReason).toBeNull();
});

test("when the log cannot be written, the database recovers with all that it had acknowledged", async () => {
  const { observationId } = await check();
  spy("fsyncSync", () => {
    throw Object.assign(new Error("no space"), { code: "ENOSPC" });
  });
  expect((await check()).notStoredReason).toContain("disk is full");
  restore();
  expect((await api.get(`/api/v1/observations/${observationId}`)).status).toBe(200);
  expect((await check()).drift.status).toBe("UNCHANGED");
}, 120_000);

test("a transaction whose COMMIT fails is not reported as done", async () => {
  const { prisma, query } = api.store.database;
  await query("CREATE TABLE deferred (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)");
  const insert = (second) =>
    prisma.$transaction((db) => db.$executeRaw`INSERT INTO deferred VALUES (1), (${second}::int)`);
  await expect(insert(1)).rejects.toThrow();
  expect(await insert(2)).toBe(2);
});
