import { readdirSync, readFileSync } from "node:fs";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { failedResultSchema } from "@/lib/check/provenance";
import { sha256Hex } from "@/lib/json/digest";
import { OPERATIONS } from "@/lib/operations";
import { checkWatch } from "@/lib/operations/watch/check";
import { attemptDelivery } from "@/lib/operations/watch/deliver";
import { migrate } from "@/lib/store/migrate";
import { DATABASE_KINDS } from "@/testing/databases";
import { createWorld, TARGETS } from "@/testing/dumps/world";
import { startService } from "@/testing/service";

const DUMPS = new URL("../testing/dumps/", import.meta.url);
const RELEASES = readdirSync(DUMPS).flatMap((name) => /^(.*)\.sql$/.exec(name)?.[1] ?? []);
const EVER = new Date("2999-01-01");
const SCHEMAS = {
  mcp: OPERATIONS.inspectMcp.output,
  a2a: OPERATIONS.inspectA2a.output,
  did: OPERATIONS.inspectDid.output,
};

describe.each(RELEASES.flatMap((release) => DATABASE_KINDS.map((database) => [release, database])))(
  "the database of release %s, migrated on %s",
  (release, database) => {
    const read = (extension) => readFileSync(new URL(`${release}.${extension}`, DUMPS), "utf8");
    const { madeAt, watch, answers } = JSON.parse(read("json"));
    const world = createWorld(2);
    let clock = Date.parse(madeAt);
    let api;
    beforeAll(async () => {
      api = await startService({ database, dump: read("sql"), net: world.net, now: () => new Date(clock++) });
    });
    afterAll(() => api.close());

    test("gives the results, histories, diffs and authorization that it gave then", async () => {
      for (const [path, answer] of Object.entries(answers))
        expect((await api.send(path)).body).toMatchObject(answer);
    });

    test("dates each security change for the badge, and keeps no plain hash of a client", async () => {
      const dated = [];
      for (const { kind, query } of TARGETS) {
        const { history } = (await api.get(`/api/v1/${kind}/history`, query)).body;
        const change = history.find(({ drift }) => drift.severity === "security");
        const head = await api.store.history.head({ kind, address: Object.values(query)[0] });
        expect(head.lastSecurityChangeAt?.toISOString()).toBe(change?.observedAt);
        if (change) dated.push(kind);
      }
      expect(dated).not.toEqual([]);
      const { rows } = await api.store.database.query(
        'SELECT "clientKey" FROM "Watch" UNION SELECT "clientKey" FROM "RegisteredChain"',
      );
      expect(read("sql")).toContain(sha256Hex("192.0.2.1"));
      expect(rows).toEqual([{ clientKey: sha256Hex(api.store.clientId("192.0.2.1")) }]);
    });

    test.each(TARGETS)(
      "holds whole $kind results, and a re-check finds no change",
      async ({ kind, query }) => {
        const { history } = (await api.get(`/api/v1/${kind}/history`, query)).body;
        expect(history.map(({ drift }) => drift.status).slice(-3)).toEqual([
          "CHANGED",
          "NOT_COMPARABLE",
          "FIRST_OBSERVATION",
        ]);
        for (const { observationId, status } of history) {
          const { body } = await api.get(`/api/v1/observations/${observationId}`);
          expect(
            (status === "FAILED" ? failedResultSchema : SCHEMAS[kind]).safeParse(body).error,
          ).toBeUndefined();
        }
        expect((await api.get(`/api/v1/${kind}/inspect`, query)).body.drift).toMatchObject({
          status: "UNCHANGED",
          previousObservationId: history[0].observationId,
        });
      },
    );

    test("runs its watch, which opens with the same token and signs with the same secret", async () => {
      const asClient = (client, work) => api.service.runScheduled(client, work);
      for (world.edition of [2, 3])
        for (const due of await api.store.watches.dueBefore(EVER)) await checkWatch(due, asClient);
      for (const due of await api.store.deliveries.dueBefore(EVER))
        await asClient("", (context) => attemptDelivery(due, context));

      const headers = { authorization: `Bearer ${watch.token}` };
      const { deliveries } = (await api.send(`/api/v1/watches/${watch.id}`, { headers })).body;
      expect(deliveries.map(({ type }) => type)).toEqual(["target.changed", "watch.created"]);
      const [{ headers: sent, body }] = world.webhooks;
      const sentAt = new Date(sent["webhook-timestamp"] * 1000);
      expect(sent["webhook-signature"]).toBe(
        new Webhook(watch.webhookSecret).sign(sent["webhook-id"], sentAt, body),
      );
    });

    test("has its webhook encrypted, and its watch can be paused with the same token", async () => {
      const { rows } = await api.store.database.query('SELECT "webhookUrl", "webhookSecret" FROM "Watch"');
      const encrypted = expect.stringMatching(/^enc\.v1\./);
      expect(rows).toEqual([{ webhookUrl: encrypted, webhookSecret: encrypted }]);
      const paused = await api.as(watch.token)("PATCH", `/api/v1/watches/${watch.id}`, { paused: true });
      expect(paused.body).toMatchObject({ state: "PAUSED", webhookOrigin: expect.stringMatching(/^https:/) });
    });

    test("is refused once a newer release has migrated it", async () => {
      await api.store.database.query(
        "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '2999_later', now())",
      );
      await expect(migrate(api.store.database)).rejects.toThrow(
        "A newer release has migrated it (2999_later)",
      );
    });
  },
);
