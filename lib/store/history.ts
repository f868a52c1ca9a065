import type { DriftStatus } from "@/lib/core/shapes";
import { fromJsonBytes, type HashedDocument, jsonBytes } from "@/lib/json/bytes";
import type { Json } from "@/lib/json/value";
import { appendStatement } from "./append";
import type { PrismaClient } from "./generated/client";
import {
  type Observation,
  type ObservationDetails,
  TARGET_COLUMNS,
  type TargetRef,
  targetKey,
  toObservation,
  toTargetRef,
} from "./observation";
import { pack } from "./packing";

/** The end of a target's history. */
export interface Head {
  latest: Observation;
  /** The latest complete observation. */
  baseline: Observation | null;
  lastChangedAt: Date | null;
  lastSecurityChangeAt: Date | null;
  memory: Json | undefined;
}

export interface NewObservation {
  target: TargetRef;
  /** Its `seq` is one past the latest observation that its drift took into account. */
  observation: Observation;
  details: ObservationDetails;
  documents: HashedDocument[];
  memory: Json | undefined;
  /** Told how many new bytes are about to be stored. It refuses them by throwing. */
  admitBytes?(bytes: number): Promise<void>;
}

export interface FoundObservation {
  target: TargetRef;
  observation: Observation;
  /** Left packed, as they can be large and many readers do not need them. */
  packedDetails: Uint8Array;
}

interface PageQuery {
  limit: number;
  beforeSeq?: number;
  driftStatus?: DriftStatus;
  /** Only complete observations with this fingerprint. */
  surfaceHash?: string;
}

const WITHOUT_DETAILS = { details: true } as const;
/** A row's fixed columns and index entries, roughly. */
export const ROW_BYTES = 700;

/** The append-only observations of every target. */
export class History {
  constructor(private readonly prisma: PrismaClient) {}

  async head(target: TargetRef): Promise<Head | null> {
    const key = targetKey(target);
    const row = await this.prisma.target.findUnique({ where: { key } });
    if (!row) return null;
    const seqs = [row.latestSeq, row.baselineSeq ?? row.latestSeq];
    const ends = await this.prisma.observation.findMany({
      where: { targetKey: key, seq: { in: seqs } },
      omit: WITHOUT_DETAILS,
    });
    const at = (seq: number | null): Observation | null =>
      ends.map(toObservation).find((end) => end.seq === seq) ?? null;
    const latest = at(row.latestSeq);
    const memory = row.memory ? fromJsonBytes<Json>(row.memory) : undefined;
    const { lastChangedAt, lastSecurityChangeAt } = row;
    return latest && { latest, baseline: at(row.baselineSeq), lastChangedAt, lastSecurityChangeAt, memory };
  }

  async latest(target: TargetRef): Promise<Observation | null> {
    return (await this.page(target, { limit: 1 }))[0] ?? null;
  }

  /** Newest first. */
  async page(target: TargetRef, query: PageQuery): Promise<Observation[]> {
    const { limit, beforeSeq, driftStatus, surfaceHash } = query;
    const pinned = surfaceHash !== undefined && { surfaceHash, snapshotHash: { not: null } };
    const rows = await this.prisma.observation.findMany({
      where: { targetKey: targetKey(target), seq: { lt: beforeSeq }, driftStatus, ...pinned },
      orderBy: { seq: "desc" },
      take: limit,
      omit: WITHOUT_DETAILS,
    });
    return rows.map(toObservation);
  }

  /** Looks in the common history and in this workspace, if one is given. */
  async find(id: string, workspaceId: string | null): Promise<FoundObservation | null> {
    const row = await this.prisma.observation.findUnique({
      where: { id, target: { OR: [{ workspaceId: null }, { workspaceId }] } },
      include: { target: { select: TARGET_COLUMNS } },
    });
    if (!row) return null;
    const { target, details, ...columns } = row;
    return {
      target: toTargetRef(target),
      observation: toObservation(columns),
      packedDetails: details,
    };
  }

  async packedDocument(target: TargetRef, hash: string): Promise<Uint8Array> {
    const where = { targetKey_hash: { targetKey: targetKey(target), hash } };
    return (await this.prisma.document.findUniqueOrThrow({ where })).bytes;
  }

  /** False, with nothing written, when another observation took that sequence number first. */
  async append({
    target,
    observation,
    details,
    documents,
    memory,
    admitBytes,
  }: NewObservation): Promise<boolean> {
    const [packedDetails, packedDocuments] = await Promise.all([
      pack(jsonBytes(details)),
      Promise.all(documents.map(async ({ hash, json }) => ({ hash, bytes: await pack(json) }))),
    ]);
    const summary = jsonBytes(observation.summary);
    const size = packedDocuments.reduce(
      (sum, { bytes }) => sum + bytes.length,
      ROW_BYTES + summary.length + packedDetails.length,
    );
    await admitBytes?.(size);
    const statement = appendStatement(
      target,
      { ...observation, summary, details: packedDetails },
      packedDocuments,
      memory === undefined ? null : jsonBytes(memory),
      observation.summary.severity === "security",
      size,
    );
    return (await this.prisma.$executeRaw(statement)) > 0;
  }

  /** Deletes a target from the common history and from every workspace. Returns how many histories went. */
  forget(target: TargetRef): Promise<number> {
    // The second key is `privateTargetId`, for each workspace.
    return this.prisma.$executeRaw`
      DELETE FROM "Target" WHERE key = ${targetKey(target)}
      OR key = encode(sha256(convert_to("workspaceId" || ${` ${target.kind} ${target.address}`}, 'UTF8')), 'hex')`;
  }
}
