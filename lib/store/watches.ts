import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import type { SubjectKind } from "@/lib/subjects";
import { type NewDelivery, toDeliveryRow } from "./deliveries";
import type { Prisma, PrismaClient, Watch as Row } from "./generated/client";
import type { Due } from "./jobs";
import { type TargetRef, targetKey } from "./observation";

const CREATION_LOCK = 72707371;
const KEPT_DELIVERIES = 100;
const WITH_TARGET = { target: { select: { kind: true, address: true } } } as const;
const PATIENT = { maxWait: 20_000, timeout: 20_000 };

export type Watch = Omit<Row, "targetKey" | "tokenHash"> & { target: TargetRef };
type WatchState = Pick<Watch, "baselineId" | "failures" | "dueAt" | "lastCheckedAt">;
type NewWatch = Omit<Watch, "clientKey" | "turn"> & { token: string; client: string };

interface WatchCaps {
  perClient: number;
  inAll: number;
}

export class Watches {
  constructor(private readonly prisma: PrismaClient) {}

  async assertRoom(
    client: string,
    caps: WatchCaps,
    db: Prisma.TransactionClient = this.prisma,
  ): Promise<void> {
    const later = { retryAfterSeconds: 3600 };
    if ((await db.watch.count({ where: { clientKey: sha256Hex(client) } })) >= caps.perClient) {
      throw new Problem(
        "RATE_LIMITED",
        `This client has ${caps.perClient} watches, which is the limit. Stop one first.`,
        later,
      );
    }
    if ((await db.watch.count()) >= caps.inAll) {
      throw new Problem("CAPACITY_EXHAUSTED", "This service runs as many watches as it is set to.", later);
    }
  }

  async create(
    { token, client, target, ...watch }: NewWatch,
    first: NewDelivery,
    caps: WatchCaps,
  ): Promise<void> {
    const keys = { targetKey: targetKey(target), tokenHash: sha256Hex(token), clientKey: sha256Hex(client) };
    await this.prisma.$transaction(async (db) => {
      await db.$executeRaw`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`;
      await this.assertRoom(client, caps, db);
      await db.watch.createMany({ data: { ...watch, ...keys } });
      await db.delivery.createMany({ data: toDeliveryRow(watch.id, first) });
    }, PATIENT);
  }

  async open(id: string, token: string): Promise<Watch | null> {
    return this.find({ id, tokenHash: sha256Hex(token) });
  }

  async remove(id: string): Promise<void> {
    await this.prisma.watch.deleteMany({ where: { id } });
  }

  /** Takes the watch's turn for this worker alone, until `leaseEnd`. Null when another has, or it was stopped. */
  async claim({ id, turn }: Due, leaseEnd: Date): Promise<Watch | null> {
    const { count } = await this.prisma.watch.updateMany({
      where: { id, turn },
      data: { turn: turn + 1, dueAt: leaseEnd },
    });
    return count === 0 ? null : this.find({ id });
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
      where: { dueAt: { lte: time } },
      select: { id: true, turn: true },
      orderBy: { dueAt: "asc" },
      take: 500,
    });
  }

  private async find(where: Prisma.WatchWhereInput): Promise<Watch | null> {
    const row = await this.prisma.watch.findFirst({
      where,
      include: WITH_TARGET,
      omit: { targetKey: true, tokenHash: true },
    });
    return row && { ...row, target: { kind: row.target.kind as SubjectKind, address: row.target.address } };
  }
}
