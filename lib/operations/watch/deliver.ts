import { randomBytes } from "node:crypto";
import { LIMITS } from "@/lib/core/limits";
import { asProblem } from "@/lib/core/problem";
import type { DeliveryState, NewDelivery } from "@/lib/store/deliveries";
import type { Due } from "@/lib/store/jobs";
import type { WatchEvent } from "@/lib/watch/event";
import { nextAttemptAt, secondsAfter } from "@/lib/watch/timing";
import { sendWebhook } from "@/lib/watch/webhook";
import { type Context, requireStore } from "../operation";

const LEASE_SECONDS = LIMITS.requestMs / 1000 + 5;

export function newDelivery(event: WatchEvent, toBeSent: boolean): NewDelivery {
  const state = toBeSent
    ? { status: "PENDING" as const, dueAt: new Date(event.timestamp) }
    : { status: "RECORDED" as const, dueAt: null };
  return { id: `msg_${randomBytes(16).toString("hex")}`, turn: 0, event, outcome: null, ...state };
}

/** Makes one attempt at a delivery, and schedules the next under the same id if it fails. */
export async function attemptDelivery(due: Due, context: Context): Promise<void> {
  const { deliveries, jobs } = requireStore(context);
  const delivery = await deliveries.claim(due, secondsAfter(context.now(), LEASE_SECONDS));
  if (!delivery?.webhookUrl) return;
  const destination = { ...delivery, webhookUrl: delivery.webhookUrl };
  const state = await sendWebhook(
    context.net,
    destination,
    delivery.id,
    delivery.event as WatchEvent,
    context.now(),
  ).then(
    (outcome): DeliveryState => ({ status: "DELIVERED", dueAt: null, outcome }),
    (error: unknown): DeliveryState => {
      const dueAt = nextAttemptAt(context.now(), delivery.turn);
      return { status: dueAt ? "PENDING" : "FAILED", dueAt, outcome: asProblem(error).message };
    },
  );
  await deliveries.settle(delivery, state);
  if (state.dueAt) await jobs.schedule("delivery", delivery, state.dueAt);
}
