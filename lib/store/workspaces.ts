import { randomBytes } from "node:crypto";
import { describeBytes } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import type { PrismaClient } from "./generated/client";
import {
  type Observation,
  type PrivateRef,
  TARGET_COLUMNS,
  type TargetRef,
  toObservation,
  toTargetRef,
} from "./observation";

const CREATION_LOCK = 72707373;
const DAY_MS = 86_400_000;
const LATER = { retryAfterSeconds: 3600 };

export interface WorkspaceLimits {
  perClient: number;
  /** The private targets of one workspace, and the bytes of their histories. */
  targets: number;
  bytes: number;
}

export interface ListedTarget {
  target: TargetRef;
  latest: Observation;
  lastChangedAt: Date | null;
  lastSecurityChangeAt: Date | null;
}

/** Workspaces and their private targets. Every query of a target names its workspace or its share id. */
export class Workspaces {
  constructor(private readonly prisma: PrismaClient) {}

  async create(
    { key, client, keyShown, now }: { key: string; client: string; keyShown: boolean; now: Date },
    { perClient }: WorkspaceLimits,
  ): Promise<void> {
    const [keyHash, clientKey] = [sha256Hex(key), sha256Hex(client)];
    await this.prisma.$transaction(
      async (db) => {
        await db.$executeRaw`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`;
        if ((await db.workspace.count({ where: { clientKey } })) >= perClient) {
          const detail = `This client has made ${perClient} workspaces, which is the limit. Open one with its key, or delete one.`;
          throw new Problem("RATE_LIMITED", detail, LATER);
        }
        const id = randomBytes(16).toString("hex");
        await db.workspace.createMany({ data: { id, keyHash, clientKey, keyShown, openedAt: now } });
      },
      { maxWait: 20_000, timeout: 20_000 },
    );
  }

  /** The id of the workspace that this key opens. */
  async open(key: string, now: Date): Promise<string | null> {
    const row = await this.prisma.workspace.findUnique({ where: { keyHash: sha256Hex(key) } });
    if (row && now.getTime() - row.openedAt.getTime() > DAY_MS)
      await this.prisma.workspace.updateMany({ where: { id: row.id }, data: { openedAt: now } });
    return row?.id ?? null;
  }

  async replaceKey(id: string, key: string, keyShown: boolean): Promise<void> {
    await this.prisma.workspace.updateMany({ where: { id }, data: { keyHash: sha256Hex(key), keyShown } });
  }

  /** True for the one caller that may show the key. */
  async markKeyShown(id: string): Promise<boolean> {
    const change = { where: { id, keyShown: false }, data: { keyShown: true } };
    return (await this.prisma.workspace.updateMany(change)).count > 0;
  }

  /** Deletes it with its private histories, watches and credentials. */
  async remove(id: string): Promise<void> {
    await this.prisma.workspace.deleteMany({ where: { id } });
  }

  /** A workspace whose key was lost must not count against its client for ever. */
  async removeEmptyBefore(cutoff: Date): Promise<void> {
    await this.prisma.workspace.deleteMany({
      where: { openedAt: { lt: cutoff }, targets: { none: {} }, watches: { none: {} } },
    });
  }

  /** Its private targets, and the public ones that it watches. */
  async targets(workspaceId: string): Promise<ListedTarget[]> {
    const rows = await this.prisma.target.findMany({
      where: { OR: [{ workspaceId }, { workspaceId: null, watches: { some: { workspaceId } } }] },
      omit: { memory: true },
    });
    const latest = await this.prisma.observation.findMany({
      where: { OR: rows.map(({ key, latestSeq }) => ({ targetKey: key, seq: latestSeq })) },
      omit: { details: true },
    });
    return rows.flatMap((row) => {
      const found = latest.find(({ targetKey }) => targetKey === row.key);
      const { lastChangedAt, lastSecurityChangeAt } = row;
      return found
        ? { target: toTargetRef(row), latest: toObservation(found), lastChangedAt, lastSecurityChangeAt }
        : [];
    });
  }

  /** The private target of this workspace that has one of these ids. */
  findTarget(workspaceId: string, ids: string[]): Promise<PrivateRef | null> {
    return this.findPrivate({ workspaceId, key: { in: ids } });
  }

  findShared(shareId: string): Promise<PrivateRef | null> {
    return this.findPrivate({ shareId });
  }

  /** Sharing again after a stop gives a new id, so that the old links stay dead. */
  async setShared({ private: { workspaceId, id } }: PrivateRef, shared: boolean): Promise<void> {
    await this.prisma.target.updateMany({
      where: { workspaceId, key: id, ...(shared && { shareId: null }) },
      data: { shareId: shared ? randomBytes(16).toString("hex") : null },
    });
  }

  async removeTarget({ private: { workspaceId, id } }: PrivateRef): Promise<void> {
    await this.prisma.target.deleteMany({ where: { workspaceId, key: id } });
  }

  /** Refuses bytes that would take the target's workspace past a limit. */
  async assertRoom(target: PrivateRef, bytes: number, limits: WorkspaceLimits): Promise<void> {
    const held = await this.prisma.target.findMany({
      where: { workspaceId: target.private.workspaceId },
      select: { key: true, storedBytes: true },
    });
    const refuse = (what: string): never => {
      throw new Problem("RATE_LIMITED", `A workspace can hold ${what}. Delete a server first.`, LATER);
    };
    if (held.filter(({ key }) => key !== target.private.id).length >= limits.targets)
      refuse(`${limits.targets} private servers`);
    if (held.reduce((sum, { storedBytes }) => sum + Number(storedBytes), bytes) > limits.bytes)
      refuse(`${describeBytes(limits.bytes)} of history`);
  }

  /** The ids of the workspaces that hold more than this. */
  async largerThan(bytes: number): Promise<string[]> {
    const groups = await this.prisma.target.groupBy({
      by: "workspaceId",
      where: { workspaceId: { not: null } },
      having: { storedBytes: { _sum: { gt: Math.floor(bytes) } } },
    });
    return groups.flatMap(({ workspaceId }) => workspaceId ?? []);
  }

  private async findPrivate(
    where: { workspaceId: string; key: { in: string[] } } | { shareId: string },
  ): Promise<PrivateRef | null> {
    const row = await this.prisma.target.findFirst({ where, select: TARGET_COLUMNS });
    return row && (toTargetRef(row) as PrivateRef);
  }
}
