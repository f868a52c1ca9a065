import { MIB } from "@/lib/core/limits";
import type { EmbeddedCluster } from "./embedded-cluster";

/** The tables that hold nearly all the data, with roughly what a live row takes, index entries included. */
const ROW_BYTES = {
  Document: "300 + octet_length(bytes)",
  Observation: "700 + octet_length(summary) + octet_length(details)",
};
/** A rewrite holds up every request, for a time that grows with the data that is kept. */
const MAX_REWRITE_WHILE_SERVING = 16 * MIB;
const LOG_BYTES_BETWEEN_CHECKPOINTS = 12 * MIB;

/**
 * PGlite has no autovacuum. This makes deleted rows' space reusable, and rewrites a table that is mostly empty,
 * which gives its space back to the disk. `exclusive` says that nobody is waiting: then any table is rewritten.
 */
export async function vacuum(cluster: EmbeddedCluster, exclusive: boolean): Promise<void> {
  await cluster.query("VACUUM");
  for (const [table, rowBytes] of Object.entries(ROW_BYTES)) {
    const { rows } = await cluster.query(
      `SELECT coalesce(sum(${rowBytes}), 0)::float8 AS live, pg_total_relation_size('"${table}"')::float8 AS size
       FROM "${table}"`,
    );
    const { live, size } = rows[0] as { live: number; size: number };
    const isWorthwhile = exclusive || (size > 2 * live + MIB && live <= MAX_REWRITE_WHILE_SERVING);
    // The new copy and its log are written before the old copy goes.
    if (isWorthwhile && cluster.spareBytes() > 2 * live - 4 * MIB)
      await cluster.query(`VACUUM FULL "${table}"`);
  }
  await cluster.query("CHECKPOINT");
}

/** PGlite has no checkpointer either, so its log would grow for as long as it runs. */
export async function checkpointIfDue(cluster: EmbeddedCluster): Promise<void> {
  const { rows } = await cluster.query(
    "SELECT 1 FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1",
    [LOG_BYTES_BETWEEN_CHECKPOINTS],
  );
  if (rows.length > 0) await cluster.query("CHECKPOINT");
}
