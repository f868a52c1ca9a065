import { expect, test } from "vitest";
import { sha256Hex } from "@/lib/json/digest";
import { createDatabase, hasPostgres } from "@/testing/databases";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";
import { loadClientId } from "./client-id";
import { openStore } from "./store";

test("no plain hash of an address is stored, and a watch that had one still counts towards its cap", async () => {
  const [api, server] = await Promise.all([
    startService({ env: { AGENTPRINT_MAX_WATCHES_PER_CLIENT: "1", AGENTPRINT_RATE_LIMIT: "50" } }),
    startSdkServer(),
  ]);
  const { database, secretKey } = api.store;
  const plainHash = sha256Hex("192.0.2.1");
  const watch = () => api.post("/api/v1/watches", { kind: "mcp", target: server.url });
  const stored = async () =>
    JSON.stringify(await database.query('SELECT "clientKey" FROM "Watch" UNION SELECT key FROM "RateLimit"'));
  try {
    expect((await watch()).status).toBe(201);
    expect(await stored()).not.toContain(plainHash);
    await database.query('UPDATE "Watch" SET "clientKey" = $1', [`unkeyed:${plainHash}`]);
    await loadClientId(database, secretKey);
    expect(await stored()).not.toContain(plainHash);
    expect((await watch()).body.code).toBe("RATE_LIMITED");
  } finally {
    await Promise.all([api.close(), server.close()]);
  }
});

test.runIf(hasPostgres)(
  "replicas with no secret key agree on an id too short to name an address",
  async () => {
    const { location, drop } = await createDatabase("postgres");
    const replicas = await Promise.all([openStore(location), openStore(location)]);
    const [first, second] = replicas.map((store) => store.clientId("192.0.2.1"));
    const other = replicas[0].clientId("192.0.2.2");
    await Promise.all(replicas.map((store) => store.close()));
    await drop();
    expect(first).toMatch(/^[\da-f]{6}$/);
    expect(second).toBe(first);
    expect(other).not.toBe(first);
  },
);
