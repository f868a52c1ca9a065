import * as z from "zod";
import { HEADER_LIMITS, requestHeadersSchema } from "@/lib/check/request-headers";
import { invalidRequest, isProblem, Problem } from "@/lib/core/problem";
import type { NewDelivery } from "@/lib/store/deliveries";
import type { WatchSettings } from "@/lib/store/watches";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import type { WatchEvent } from "@/lib/watch/event";
import { sendWebhook, WEBHOOK_FORMATS } from "@/lib/watch/webhook";
import type { Context } from "../operation";
import { newDelivery } from "./deliver";

// What making a watch and editing one have in common.

const MAX_INTERVAL_SECONDS = 30 * 86_400;

export const intervalSchema = z
  .number()
  .int()
  .max(MAX_INTERVAL_SECONDS)
  .optional()
  .describe(
    "The time between checks: at least 300, unless the operator set another minimum. A new watch has 3600.",
  );

export const formatSchema = z
  .enum(WEBHOOK_FORMATS)
  .describe("Whether the webhook gets JSON events or Slack messages");

export const keptHeadersSchema = requestHeadersSchema
  .optional()
  .describe(
    `Sent with each check, and kept encrypted until the watch is deleted. Needs a workspace. ${HEADER_LIMITS}`,
  );

export function watchLimits(context: Context): NonNullable<Context["watchLimits"]> {
  return context.watchLimits ?? { minSeconds: 0, perClient: 0, inAll: 0 };
}

export function assertInterval(seconds: number, context: Context): void {
  const { minSeconds } = watchLimits(context);
  if (seconds < minSeconds) throw invalidRequest(`intervalSeconds: must be at least ${minSeconds}.`);
}

/** Null for no webhook. */
export function parseWebhookUrl(typed: string | null | undefined): string | null {
  try {
    return typed?.trim() ? parseUrlTarget(typed).address : null;
  } catch (error) {
    throw blameWebhook(error);
  }
}

/** A webhook must accept `watch.created`, so that a watch cannot be aimed at someone who did not ask for it. */
export async function confirmWebhook(
  data: WatchEvent["data"],
  { webhookUrl, ...signing }: Pick<WatchSettings, "webhookUrl" | "webhookSecret" | "format">,
  { net, now }: Context,
): Promise<NewDelivery> {
  const event: WatchEvent = { type: "watch.created", timestamp: now().toISOString(), data };
  const delivery = newDelivery(event, false);
  if (webhookUrl === null) return delivery;
  try {
    const outcome = await sendWebhook(net, { webhookUrl, ...signing }, delivery.id, event, now());
    return { ...delivery, status: "DELIVERED", turn: 1, outcome };
  } catch (error) {
    throw blameWebhook(error);
  }
}

function blameWebhook(error: unknown): unknown {
  if (!isProblem(error)) return error;
  const { code, message, retryAfterSeconds } = error;
  return new Problem(code, `Nothing was saved, because of webhookUrl: ${message}`, { retryAfterSeconds });
}
