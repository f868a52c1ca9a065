import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import { type Credential, credentialKind } from "@/lib/workspace/credential";
import { type NewDelivery, toDeliveryRow } from "./deliveries";
import type { Prisma, PrismaClient, Watch as Row } from "./generated/client";
import type { Due } from "./jobs";
import { TARGET_COLUMNS, type TargetRef, targetKey, toTargetRef } from "./observation";
import type { WatchSecrets } from "./watch-secrets";

const CREATION_LOCK = 72707371;
const KEPT_DELIVERIES = 100;
const PATIENT = { maxWait: 20_000, timeout: 20_000 };

/** Its webhook and credential are still encrypted: `WatchSecrets` opens them. */
export type Watch = Omit<Row, "targetKey" | "tokenHash"> & { target: TargetRef };
type WatchState = Pick<Watch, "baselineId" | "failures" | "needsLogin" | "dueAt" | "lastCheckedAt">;

/** What its owner chooses, with the secrets in plain text. */
export type WatchSettings = Pick<
  Watch,
  "target" | "intervalSeconds" | "format" | "paused" | "webhookUrl" | "webhookSecret"
> & { credential: Credential };

export interface WatchOwner {
  client: string;
  workspaceId: string | null;
}

type NewWatch = WatchSettings & WatchState & WatchOwner & Pick<Watch, "id" | "createdAt"> & { token: string };

interface WatchCaps {
  /** Also the limit for one workspace, whichever clients use it. */
  perClient: number;
  inAll: number;
}

export class Watches {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly secrets: WatchSecrets,
  ) {}

  async assertRoom(
    { client, workspaceId }: WatchOwner,
    caps: WatchCaps,
    db: Prisma.TransactionClient = this.prisma,
  ): Promise<void> {
    const later = { retryAfterSeconds: 3600 };
    const owners = {
      client: { clientKey: sha256Hex(client) },
      ...(workspaceId && { workspace: { workspaceId } }),
    };
    for (const [owner, where] of Object.entries(owners)) {
      if ((await db.watch.count({ where })) < caps.perClient) continue;
      const detail = `This ${owner} has ${caps.perClient} watches, which is the limit. Delete one first.`;
      throw new Problem("RATE_LIMITED", detail, later);
    }
    if ((await db.watch.count()) >= caps.inAll) {
      throw new Problem("CAPACITY_EXHAUSTED", "This service runs as many watches as it is set to.", later);
    }
  }

  async create({ token, client, ...watch }: NewWatch, first: NewDelivery, caps: WatchCaps): Promise<void> {
    const hashes = { tokenHash: sha256Hex(token), clientKey: sha256Hex(client) };
    const data = { ...this.toColumns(watch.id, watch), ...hashes } as Prisma.WatchCreateManyInput;
    await this.prisma.$transaction(async (db) => {
      await db.$executeRaw`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`;
      await this.assertRoom({ client, workspaceId: watch.workspaceId }, caps, db);
      await db.watch.createMany({ data });
      await db.delivery.createMany({ data: toDeliveryRow(watch.id, first) });
    }, PATIENT);
  }

  /** A watch opens to its own token, and to the workspace that owns it. */
  async open(id: string, token: string, workspaceId: string | null): Promise<Watch | null> {
    const openers = [{ tokenHash: sha256Hex(token) }, ...(workspaceId ? [{ workspaceId }] : [])];
    return (await this.findAll({ id, OR: openers }))[0] ?? null;
  }

  ofWorkspace(workspaceId: string, target?: TargetRef): Promise<Watch[]> {
    return this.findAll({ workspaceId, targetKey: target && targetKey(target) });
  }

  /** It takes the watch's turn too, so a check that is running with the old settings reports nothing. */
  async update(
    id: string,
    change: Partial<WatchSettings & Pick<Watch, "dueAt" | "workspaceId">>,
    delivery?: NewDelivery,
  ): Promise<Watch | null> {
    const turn = await this.prisma.$transaction(async (db) => {
      const [row] = await db.watch.updateManyAndReturn({
        where: { id },
        data: { ...this.toColumns(id, change), turn: { increment: 1 } },
        select: { turn: true },
      });
      if (row && delivery) await db.delivery.createMany({ data: toDeliveryRow(id, delivery) });
      return row?.turn;
    }, PATIENT);
    const [watch] = await this.findAll({ id });
    return watch && turn !== undefined ? { ...watch, turn } : null;
  }

  async remove(id: string): Promise<void> {
    await this.prisma.watch.deleteMany({ where: { id } });
  }

  /** Takes the watch's turn for this worker alone, until `leaseEnd`. Null when another has, or it is paused or gone. */
  async claim({ id, turn }: Due, leaseEnd: Date): Promise<Watch | null> {
    const { count } = await this.prisma.watch.updateMany({
      where: { id, turn, paused: false },
      data: { turn: turn + 1, dueAt: leaseEnd },
    });
    return count === 0 ? null : ((await this.findAll({ id, turn: turn + 1 }))[0] ?? null);
  }

  async renew({ id, turn }: Due, leaseEnd: Date): Promise<void> {
    await this.prisma.watch.updateMany({ where: { id, turn }, data: { dueAt: leaseEnd } });
  }

  /**
   * The new baseline and the alerts about it are committed together, so each change alerts once.
   * Returns the next turn, or null when this one was lost to another worker.
   */
  async finish({ id, turn }: Due, state: WatchState, deliveries: NewDelivery[]): Promise<Due | null> {
    const next = { id, turn: turn + 1 };
    return this.prisma.$transaction(async (db) => {
      const { count } = await db.watch.updateMany({
        where: { id, turn },
        data: { ...state, turn: next.turn },
      });
      if (count === 0) return null;
      if (deliveries.length === 0) return next;
      await db.delivery.createMany({ data: deliveries.map((delivery) => toDeliveryRow(id, delivery)) });
      const oldest = await db.delivery.findFirst({
        where: { watchId: id },
        orderBy: { createdAt: "desc" },
        skip: KEPT_DELIVERIES,
        select: { createdAt: true },
      });
      if (oldest)
        await db.delivery.deleteMany({
          where: { watchId: id, dueAt: null, createdAt: { lte: oldest.createdAt } },
        });
      return next;
    }, PATIENT);
  }

  async dueBefore(time: Date): Promise<Due[]> {
    return this.prisma.watch.findMany({
      where: { dueAt: { lte: time }, paused: false },
      select: { id: true, turn: true },
      orderBy: { dueAt: "asc" },
      take: 500,
    });
  }

  private async findAll(where: Prisma.WatchWhereInput): Promise<Watch[]> {
    const rows = await this.prisma.watch.findMany({
      where,
      include: { target: { select: TARGET_COLUMNS } },
      omit: { targetKey: true, tokenHash: true },
      orderBy: { createdAt: "asc" },
    });
    return rows.map((row) => ({ ...row, target: toTargetRef(row.target) }));
  }

  /** Every write of a secret goes through here. A setting that is undefined stays as it is. */
  private toColumns(id: string, settings: Partial<WatchSettings>): Partial<Row> {
    const { target, webhookUrl, webhookSecret, credential, ...plain } = settings;
    const kind = credential && credentialKind(credential);
    return {
      ...plain,
      targetKey: target && targetKey(target),
      webhookUrl: webhookUrl && this.secrets.encrypt(id, "webhookUrl", webhookUrl),
      webhookSecret: webhookSecret && this.secrets.encrypt(id, "webhookSecret", webhookSecret),
      credential: kind && this.secrets.encrypt(id, "credential", JSON.stringify(credential)),
      credentialKind: kind,
      refreshingUntil: credential && null,
    };
  }
}
