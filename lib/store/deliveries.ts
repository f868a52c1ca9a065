import { fromJsonBytes, jsonBytes } from "@/lib/json/bytes";
import type { Prisma, PrismaClient, Delivery as Row, Watch } from "./generated/client";
import type { Due } from "./jobs";

/** `RECORDED` is an event of a watch that has no webhook. */
export const DELIVERY_STATUSES = ["PENDING", "DELIVERED", "FAILED", "RECORDED"] as const;

export interface DeliveryState {
  status: (typeof DELIVERY_STATUSES)[number];
  dueAt: Date | null;
  outcome: string | null;
}

export interface NewDelivery<Event = { type: string; timestamp: string }> extends DeliveryState, Due {
  event: Event;
}

export function toDeliveryRow(
  watchId: string,
  { event, ...delivery }: NewDelivery,
): Prisma.DeliveryCreateManyInput {
  return {
    ...delivery,
    watchId,
    type: event.type,
    createdAt: new Date(event.timestamp),
    event: jsonBytes(event),
  };
}

/** As stored, so the URL and the secret are encrypted. */
type Destination = Pick<Watch, "id" | "webhookUrl" | "webhookSecret" | "format">;

/** The events of every watch, and how sending each has gone. */
export class Deliveries {
  constructor(private readonly prisma: PrismaClient) {}

  /** Newest first. */
  async of(watchId: string): Promise<NewDelivery<unknown>[]> {
    return (
      await this.prisma.delivery.findMany({ where: { watchId }, orderBy: { createdAt: "desc" }, take: 100 })
    ).map(toDelivery);
  }

  /** The workspace's watches whose newest event that was tried has not arrived, with that event's time. */
  async undelivered(workspaceId: string): Promise<Map<string, Date>> {
    const newest = await this.prisma.delivery.findMany({
      where: { watch: { workspaceId }, status: { not: "RECORDED" }, outcome: { not: null } },
      orderBy: { createdAt: "desc" },
      distinct: "watchId",
      select: { watchId: true, status: true, createdAt: true },
    });
    const failed = newest.filter(({ status }) => status !== "DELIVERED");
    return new Map(failed.map(({ watchId, createdAt }) => [watchId, createdAt]));
  }

  /** Takes one attempt for this worker alone, until `leaseEnd`. */
  async claim(
    { id, turn }: Due,
    leaseEnd: Date,
  ): Promise<(NewDelivery<unknown> & { watch: Destination }) | null> {
    const { count } = await this.prisma.delivery.updateMany({
      where: { id, turn, status: "PENDING" },
      data: { turn: turn + 1, dueAt: leaseEnd },
    });
    if (count === 0) return null;
    const watch = { select: { id: true, webhookUrl: true, webhookSecret: true, format: true } };
    const row = await this.prisma.delivery.findUnique({ where: { id }, include: { watch } });
    return row && { ...toDelivery(row), watch: row.watch };
  }

  async settle({ id, turn }: Due, state: DeliveryState): Promise<void> {
    await this.prisma.delivery.updateMany({ where: { id, turn }, data: state });
  }

  /** Takes the webhook off this delivery's watch, and fails every delivery that was waiting for it. */
  async removeWebhook({ id }: Due, outcome: string): Promise<void> {
    const watch = { deliveries: { some: { id } } };
    await this.prisma.$transaction([
      this.prisma.watch.updateMany({ where: watch, data: { webhookUrl: null } }),
      this.prisma.delivery.updateMany({
        where: { watch, status: "PENDING" },
        data: { status: "FAILED", dueAt: null, outcome },
      }),
    ]);
  }

  async dueBefore(time: Date): Promise<Due[]> {
    return this.prisma.delivery.findMany({
      where: { dueAt: { lte: time } },
      select: { id: true, turn: true },
      orderBy: { dueAt: "asc" },
      take: 500,
    });
  }
}

function toDelivery({ id, turn, status, dueAt, outcome, event }: Row): NewDelivery<unknown> {
  return { id, turn, status: status as DeliveryState["status"], dueAt, outcome, event: fromJsonBytes(event) };
}
