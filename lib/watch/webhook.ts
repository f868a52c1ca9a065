import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { Problem } from "@/lib/core/problem";
import type { Net } from "@/lib/net/types";
import type { WatchEvent } from "./event";
import { slackMessage } from "./slack";
import { parseRetryAfter } from "./timing";

export const WEBHOOK_FORMATS = ["standard", "slack"] as const;

interface Destination {
  webhookUrl: string;
  webhookSecret: string;
  format: string;
}

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(24).toString("base64")}`;
}

/** The receiver answered with a status other than 2xx. */
export class WebhookRefusal extends Problem {
  /** 410: the receiver wants no more deliveries. */
  readonly isGone: boolean;

  constructor(status: number, retryAfterSeconds: number | undefined) {
    super("UPSTREAM_UNAVAILABLE", `The webhook answered HTTP ${status}.`, { retryAfterSeconds });
    this.isGone = status === 410;
  }
}

/** Makes one signed attempt and describes its success. Anything but a 2xx is a `Problem`. */
export async function sendWebhook(
  net: Net,
  to: Destination,
  id: string,
  event: WatchEvent,
  now: Date,
): Promise<string> {
  const body = JSON.stringify(to.format === "slack" ? slackMessage(event) : event);
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(to.webhookSecret).sign(id, now, body),
  };
  // The receiver agreed to this URL, not to wherever it redirects.
  const response = await net.fetch(to.webhookUrl, { method: "POST", headers, body, redirect: "manual" });
  response.discard();
  if (!response.ok)
    throw new WebhookRefusal(response.status, parseRetryAfter(response.headers.get("retry-after"), now));
  return `The webhook answered HTTP ${response.status}.`;
}
