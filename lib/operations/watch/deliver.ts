import { randomBytes } from "node:crypto";
import { LIMITS } from "@/lib/core/limits";
import { asProblem } from "@/lib/core/problem";
import type { NewDelivery } from "@/lib/store/deliveries";
import type { Due } from "@/lib/store/jobs";
import type { WatchEvent } from "@/lib/watch/event";
import { nextAttemptAt, secondsAfter } from "@/lib/watch/timing";
import { sendWebhook, WebhookRefusal } from "@/lib/watch/webhook";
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
  const { deliveries, jobs, watchSecrets } = requireStore(context);
  const delivery = await deliveries.claim(due, secondsAfter(context.now(), LEASE_SECONDS));
  if (!delivery) return;
  const { id, webhookUrl, webhookSecret, format } = delivery.watch;
  // The webhook was removed while a check that made this delivery was running.
  if (!webhookUrl)
    return deliveries.settle(delivery, { status: "RECORDED", dueAt: null, outcome: delivery.outcome });
  try {
    const destination = {
      webhookUrl: watchSecrets.decrypt(id, "webhookUrl", webhookUrl),
      webhookSecret: watchSecrets.decrypt(id, "webhookSecret", webhookSecret),
      format,
    };
    const event = delivery.event as WatchEvent;
    const outcome = await sendWebhook(context.net, destination, delivery.id, event, context.now());
    return deliveries.settle(delivery, { status: "DELIVERED", dueAt: null, outcome });
  } catch (error) {
    const { message, retryAfterSeconds } = asProblem(error);
    if (error instanceof WebhookRefusal && error.isGone)
      return deliveries.removeWebhook(
        delivery,
        `${message} It is gone, so this watch no longer sends to it.`,
      );
    const dueAt = nextAttemptAt(context.now(), delivery.turn, retryAfterSeconds);
    await deliveries.settle(delivery, { status: dueAt ? "PENDING" : "FAILED", dueAt, outcome: message });
    if (dueAt) await jobs.schedule("delivery", delivery, dueAt);
  }
}
