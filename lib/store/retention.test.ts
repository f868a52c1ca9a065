import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { DATABASE_KINDS } from "@/testing/databases";
import { startService } from "@/testing/service";
import { targetKey } from "./observation";

const EVER = new Date("2999-01-01");
const never = new AbortController().signal;

describe.each(DATABASE_KINDS)("on %s", (database) => {
  let api;
  let listing;
  beforeAll(async () => {
    const net = createMemoryNet(async (request) => {
      if (request.method !== "POST") return new Response(null, { status: 404 });
      if (listing === "down") return new Response(null, { status: 500 });
      const { id, method } = await request.json();
      const [description, version] = listing.split("/");
      const result =
        method === "server/discover"
          ? {
              supportedVersions: ["2026-07-28"],
              capabilities: { tools: {} },
              serverInfo: { name: "s", version },
            }
          : { tools: [{ name: "list", description, inputSchema: { type: "object" } }] };
      return Response.json({ jsonrpc: "2.0", id, result });
    });
    api = await startService({ database, net });
  });
  afterAll(() => api.close());

  function newTarget() {
    const endpoint = `https://retained.test/${randomUUID().slice(0, 8)}`;
    const ref = { kind: "mcp", address: endpoint };
    return {
      endpoint,
      /** Each state is a description and, after a slash, a server version, which is reported but not compared. */
      async observe(...states) {
        for (listing of states) await api.get("/api/v1/mcp/inspect", { endpoint });
      },
      kept: async () => (await api.store.history.page(ref, { limit: 100 })).reverse(),
      documents: () => api.store.database.prisma.document.count({ where: { targetKey: targetKey(ref) } }),
    };
  }

  test("every change stays with what it was compared with, as do the first, the baseline and the latest", async () => {
    const target = newTarget();
    await target.observe("a/1", "a/2", "a/3", "down", "b/3", "b/4", "b/5", "down", "down");
    expect(await api.store.retention.clearBefore(new Date(0), never)).toBe(0);
    expect(await api.store.retention.clearBefore(EVER, never)).toBe(4);

    const kept = await target.kept();
    expect(kept.map(({ seq }) => seq)).toEqual([1, 3, 5, 7, 9]);
    const used = new Set(
      kept.flatMap(({ reportHash, snapshotHash }) => [reportHash ?? [], snapshotHash ?? []].flat()),
    );
    expect([await target.documents(), used.size]).toEqual([6, 6]);
    const { body: change } = await api.get(`/api/v1/observations/${kept[2].id}`);
    const { body: diff } = await api.get("/api/v1/diff", {
      from: change.drift.previousObservationId,
      to: kept[2].id,
    });
    expect(diff.changed).toEqual(["list"]);
  });

  test("a watch's baseline stays", async () => {
    const target = newTarget();
    await target.observe("a/1", "a/1");
    await api.post("/api/v1/watches", { kind: "mcp", target: target.endpoint });
    await target.observe("a/1", "a/1");
    await api.store.retention.clearBefore(EVER, never);
    expect((await target.kept()).map(({ seq }) => seq)).toEqual([1, 3, 5]);
  });

  test("clearing beside appends that reuse old documents leaves every observation whole", async () => {
    const target = newTarget();
    for (const version of [1, 2, 3, 4, 2, 3, 4, 2, 3]) {
      await Promise.all([target.observe(`a/${version}`), api.store.retention.clearBefore(EVER, never)]);
      for (const { id } of await target.kept())
        expect((await api.get(`/api/v1/observations/${id}`)).status).toBe(200);
    }
  });
});
