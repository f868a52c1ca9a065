import { type Document, Prisma, type Observation as Row } from "./generated/client";
import { type TargetRef, targetKey } from "./observation";

const { empty, join, raw, sql } = Prisma;

/**
 * Moves a target's head on by one sequence number and, only if that succeeds, inserts the observation and its documents.
 * As one statement it is atomic in one round trip, where a transaction takes five.
 */
export function appendStatement(
  target: TargetRef,
  row: Omit<Row, "targetKey">,
  documents: Omit<Document, "targetKey">[],
  memory: Uint8Array | null,
  isSecurityChange: boolean,
  size: number,
): Prisma.Sql {
  const key = targetKey(target);
  const baselineSeq = row.snapshotHash === null ? null : row.seq;
  const changedAt = row.driftStatus === "CHANGED" ? row.observedAt : null;
  const securityChangeAt = isSecurityChange ? changedAt : null;
  const { workspaceId = null, selfReported = false } = target.private ?? {};
  const counted = target.private ? size : 0;
  const claim =
    row.seq === 1
      ? sql`
        INSERT INTO "Target" (key, kind, address, "latestSeq", "baselineSeq", "lastChangedAt", memory,
          "workspaceId", "selfReported", "storedBytes")
        VALUES (${key}, ${target.kind}, ${target.address}, 1, ${baselineSeq}, ${changedAt}, ${memory},
          ${workspaceId}, ${selfReported}, ${counted})
        ON CONFLICT DO NOTHING`
      : sql`
        UPDATE "Target" SET "latestSeq" = ${row.seq}, "baselineSeq" = coalesce(${baselineSeq}, "baselineSeq"),
          "lastChangedAt" = coalesce(${changedAt}, "lastChangedAt"), memory = coalesce(${memory}, memory),
          "lastSecurityChangeAt" = coalesce(${securityChangeAt}, "lastSecurityChangeAt"),
          "storedBytes" = "storedBytes" + ${counted}
        WHERE key = ${key} AND "latestSeq" = ${row.seq - 1}`;
  const values = documents.map(({ hash, bytes }) => sql`(${hash}, ${bytes}::bytea)`);
  const keep =
    values.length === 0
      ? empty
      : sql`, kept AS (
        INSERT INTO "Document" ("targetKey", hash, bytes)
        SELECT * FROM claimed, (VALUES ${join(values)}) AS documents ON CONFLICT DO NOTHING)`;
  const columns = Object.keys(row).map((name) => raw(`"${name}"`));
  return sql`
    WITH claimed AS (${claim} RETURNING key) ${keep}
    INSERT INTO "Observation" ("targetKey", ${join(columns)})
    SELECT key, ${join(Object.values(row))} FROM claimed`;
}
