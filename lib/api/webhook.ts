import * as z from "zod";

export const WEBHOOK_DESCRIPTION = [
  "The first event, `watch.created`, arrives before you have the secret: it is sent while your request to make the watch is still open. Answer it with 2xx without verifying it, or the watch is not made. A new `webhookUrl` gets it too. Verify every other event with `webhookSecret`, as Standard Webhooks describes.",
  "Events can arrive twice or out of order, so drop any `webhook-id` that you have seen. With `format: slack`, the body is a Slack message instead.",
].join("\n\n");

export const webhookHeadersSchema = z.object({
  "webhook-id": z.string().describe("`msg_` and 32 hex digits. A retry has the same id."),
  "webhook-timestamp": z.string().describe("When this attempt was made, in Unix seconds"),
  "webhook-signature": z.string().describe("`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`"),
});

export const WEBHOOK_RESPONSES = {
  "2XX": { description: "The event is delivered. Answer within 10 seconds." },
  "410": { description: "The webhook is removed from the watch, which goes on listing its events." },
  default: {
    description:
      "The event is retried up to 10 times over about two days. `Retry-After` can lengthen a wait, to a day at most. Redirects are not followed.",
  },
};
