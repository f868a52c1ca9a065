import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { tryLock } from "fs-native-extensions";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Database, Rows, Sql } from "./database";
import { syncPath, syncTree } from "./durable-fs";
import { EmbeddedCluster } from "./embedded-cluster";
import { PrismaClient } from "./generated/client";
import { checkpointIfDue, vacuum } from "./vacuum";

export async function openPglite(dataDir: string | null): Promise<Database> {
  const lock = dataDir === null ? null : lockFolder(dataDir);
  const cluster = await EmbeddedCluster.open(dataDir === null ? null : await ensureCluster(dataDir));
  const prisma = new PrismaClient({ adapter: adapterOn(cluster) });
  return {
    prisma,
    embedded: true,
    // A script that fails after its own BEGIN would leave the one connection stuck; a transaction rolls it back.
    query: (text, values) => cluster.transaction((transaction) => sqlOn(transaction).query(text, values)),
    transaction: (work) => cluster.transaction((transaction) => work(sqlOn(transaction))),
    ping: () => cluster.ping(),
    checkpoint: () => checkpointIfDue(cluster),
    vacuum: ({ exclusive = false } = {}) => vacuum(cluster, exclusive),
    async close() {
      await prisma.$disconnect();
      await cluster.close();
      if (lock !== null) closeSync(lock);
    },
  };
}

/** The adapter calls only `query` and `transaction`, as long as no isolation level is asked for. */
function adapterOn(cluster: EmbeddedCluster): PrismaPGlite {
  const client = {
    query: cluster.query.bind(cluster),
    // The adapter waits for what `catch` returns, so with an ordinary promise a failed COMMIT would pass as success.
    transaction(work: (transaction: Transaction) => Promise<unknown>): unknown {
      const committed = cluster.transaction(work);
      return {
        catch(onFailure: (error: unknown) => void): Promise<unknown> {
          committed.catch(onFailure);
          return committed;
        },
      };
    },
  };
  return new PrismaPGlite(client as unknown as PGlite);
}

/** PGlite takes no lock, and a second process would destroy the database. The kernel frees this one on a crash. */
function lockFolder(dataDir: string): number {
  mkdirSync(dataDir, { recursive: true });
  const lock = openSync(path.join(dataDir, "lock"), "a+");
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Error(
    `The data folder ${dataDir} is in use by another Agentprint process. Stop that one, set AGENTPRINT_DATA_DIR to another folder, or set DATABASE_URL to share a PostgreSQL.`,
  );
}

/** A new cluster is made aside and renamed, so that a crash during the first start leaves no half of one. */
async function ensureCluster(dataDir: string): Promise<string> {
  const cluster = path.join(dataDir, "pglite");
  if (!existsSync(cluster)) {
    const unfinished = `${cluster}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    syncTree(unfinished);
    renameSync(unfinished, cluster);
    syncPath(dataDir);
  }
  return cluster;
}

function sqlOn(client: Transaction): Sql {
  return {
    async query(text, values) {
      if (values?.length) return client.query(text, values);
      const results: Rows[] = await client.exec(text);
      return results.findLast(({ rows }) => rows.length > 0) ?? { rows: [] };
    },
  };
}
