import { Prisma, type PrismaClient } from "./generated/client";
import { ROW_BYTES } from "./history";

const TARGETS_AT_ONCE = 200;
const ROWS_AT_ONCE = 2000;

/**
 * Observation `o` of target `t` is old and shows nothing new. Kept at any age are the first observation, every
 * change and the observation that it was compared with, the latest, the baseline, and watches' baselines.
 */
const redundantBefore = (cutoff: Date): Prisma.Sql => Prisma.sql`
  o."observedAt" < ${cutoff}
  AND o."driftStatus" IN ('UNCHANGED', 'NOT_COMPARABLE')
  AND o.seq <> t."latestSeq" AND o.seq IS DISTINCT FROM t."baselineSeq"
  AND NOT EXISTS (SELECT 1 FROM "Watch" w WHERE w."baselineId" = o.id)
  AND (o."snapshotHash" IS NULL OR 'UNCHANGED' = (
    SELECT n."driftStatus" FROM "Observation" n
    WHERE n."targetKey" = t.key AND n.seq > o.seq AND n."snapshotHash" IS NOT NULL
    ORDER BY n.seq LIMIT 1))`;

/** Clears old observations in short transactions. Replicas may do so at the same time. */
export class Retention {
  constructor(private readonly prisma: PrismaClient) {}

  /** Clears every history or, if one is given, those of one workspace. Returns how many observations went. */
  async clearBefore(cutoff: Date, signal: AbortSignal, workspaceId?: string): Promise<number> {
    const keysAfter = (key = ""): Promise<string[]> => this.keysAfter(key, workspaceId);
    let cleared = 0;
    for (let keys = await keysAfter(); keys.length > 0; keys = await keysAfter(keys.at(-1))) {
      const due = await this.prisma.$queryRaw<{ key: string }[]>`
        SELECT t.key FROM "Target" t WHERE t.key IN (${Prisma.join(keys)})
        AND EXISTS (SELECT 1 FROM "Observation" o WHERE o."targetKey" = t.key AND ${redundantBefore(cutoff)})`;
      for (const { key } of due) {
        for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE && !signal.aborted; cleared += count)
          count = await this.clearSome(key, cutoff);
      }
      if (signal.aborted) break;
    }
    return cleared;
  }

  private async keysAfter(key: string, workspaceId: string | undefined): Promise<string[]> {
    const targets = await this.prisma.target.findMany({
      where: { key: { gt: key }, workspaceId },
      orderBy: { key: "asc" },
      take: TARGETS_AT_ONCE,
      select: { key: true },
    });
    return targets.map((target) => target.key);
  }

  private clearSome(key: string, cutoff: Date): Promise<number> {
    return this.prisma.$transaction(
      async (db) => {
        // An append takes this same lock first, so it cannot come to rely on a document that is going.
        await db.$executeRaw`SELECT 1 FROM "Target" WHERE key = ${key} FOR NO KEY UPDATE`;
        const count = await db.$executeRaw`
          DELETE FROM "Observation" WHERE id IN (
            SELECT o.id FROM "Observation" o JOIN "Target" t ON t.key = o."targetKey"
            WHERE t.key = ${key} AND ${redundantBefore(cutoff)} LIMIT ${ROWS_AT_ONCE})`;
        await db.$executeRaw`
          DELETE FROM "Document" WHERE "targetKey" = ${key} AND hash NOT IN (
            SELECT used FROM "Observation", unnest(ARRAY["reportHash", "snapshotHash"]) AS used
            WHERE "targetKey" = ${key} AND used IS NOT NULL)`;
        await db.$executeRaw`
          UPDATE "Target" SET "storedBytes" =
            (SELECT sum(${ROW_BYTES} + octet_length(summary) + octet_length(details))
              FROM "Observation" WHERE "targetKey" = ${key})
            + (SELECT coalesce(sum(octet_length(bytes)), 0) FROM "Document" WHERE "targetKey" = ${key})
          WHERE key = ${key} AND "workspaceId" IS NOT NULL`;
        return count;
      },
      { maxWait: 20_000, timeout: 20_000 },
    );
  }
}
