import { randomBytes } from "node:crypto";
import { z } from "zod";
import { isProblem, Problem } from "@/lib/core/problem";
import type { NewDelivery } from "@/lib/store/deliveries";
import { loadSubject, SUBJECT_KINDS } from "@/lib/subjects";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import type { WatchEvent } from "@/lib/watch/event";
import { nextCheckAt } from "@/lib/watch/timing";
import { newWebhookSecret, sendWebhook, WEBHOOK_FORMATS } from "@/lib/watch/webhook";
import { type Context, defineOperation, requireStore } from "../operation";
import { assertBaseline, linkIfChanged } from "./baseline";
import { newDelivery } from "./deliver";
import { sight } from "./sighting";

const DEFAULT_INTERVAL_SECONDS = 3600;
const MAX_INTERVAL_SECONDS = 30 * 86_400;

export const createWatch = defineOperation({
  summary: "Watch a target, and be told when it changes",
  cost: "check",
  input: z.strictObject({
    kind: z.enum(SUBJECT_KINDS),
    target: z.string(),
    intervalSeconds: z.number().int().max(MAX_INTERVAL_SECONDS).optional().describe("Default: 3600"),
    webhookUrl: z.string().optional(),
    format: z.enum(WEBHOOK_FORMATS).default("standard"),
    baselineObservationId: z
      .string()
      .optional()
      .describe("The result that you reviewed, which it compares with. Default: a check made now."),
  }),
  output: z.object({
    id: z.string(),
    token: z.string().describe("Opens and stops the watch. Shown only this once."),
    webhookSecret: z.string().describe("Verifies its deliveries. Shown only this once."),
    url: z.string().describe("The watch's private page. It holds the token."),
    changesUrl: z
      .string()
      .nullable()
      .describe("If the target already differs from baselineObservationId, the page that shows how"),
  }),
  async run(input, context) {
    const store = requireStore(context);
    const { minSeconds, ...caps } = context.watchLimits ?? { minSeconds: 0, perClient: 0, inAll: 0 };
    const { intervalSeconds = Math.max(DEFAULT_INTERVAL_SECONDS, minSeconds), kind, format } = input;
    if (intervalSeconds < minSeconds)
      throw new Problem("INVALID_REQUEST", `intervalSeconds: must be at least ${minSeconds}.`);
    const { address, privateReason } = (await loadSubject(kind)).parseTarget(input.target);
    if (privateReason)
      throw new Problem(
        "INVALID_REQUEST",
        `${privateReason} A private target cannot be watched here; pin it with the command line.`,
      );
    const typedWebhook = input.webhookUrl?.trim();
    const webhookUrl = typedWebhook
      ? await aboutWebhook(async () => parseUrlTarget(typedWebhook).address)
      : null;
    await store.watches.assertRoom(context.client, caps);

    const target = { kind, address };
    const reviewedId = input.baselineObservationId;
    if (reviewedId !== undefined) await assertBaseline(reviewedId, target, context);
    const { comparable, observationId, url, headline } = await sight(target, context);
    const changesUrl =
      reviewedId && comparable ? await linkIfChanged(reviewedId, observationId, context) : null;
    const [id, token, webhookSecret] = [
      randomBytes(16).toString("hex"),
      `apw_${randomBytes(24).toString("hex")}`,
      newWebhookSecret(),
    ];
    const now = context.now();
    const data = {
      watchId: id,
      kind,
      target: address,
      summary: `Now watched. ${changesUrl ? "It already differs from the result that you reviewed. " : ""}${headline}`,
      observationId,
      url,
    };
    const destination = { webhookUrl, webhookSecret, format };
    const first = await greet(
      { type: "watch.created", timestamp: now.toISOString(), data },
      destination,
      context,
    );

    const failures = comparable ? 0 : 1;
    const state = {
      baselineId: reviewedId ?? (comparable ? observationId : null),
      failures,
      lastCheckedAt: now,
      // A change that is already known is reported at once.
      dueAt: changesUrl ? now : nextCheckAt(now, intervalSeconds, failures),
    };
    await store.watches.create(
      {
        id,
        token,
        client: context.client,
        target,
        intervalSeconds,
        createdAt: now,
        ...destination,
        ...state,
      },
      first,
      caps,
    );
    // The watch exists now. Should this fail, the scheduler finds it overdue.
    await store.jobs.schedule("watch", { id, turn: 0 }, state.dueAt).catch(() => {});
    return { id, token, webhookSecret, url: `${context.publicUrl}/watches/${id}?token=${token}`, changesUrl };
  },
});

/** A webhook must accept `watch.created`, so that a watch cannot be aimed at someone who did not ask for it. */
async function greet(
  event: WatchEvent,
  { webhookUrl, ...signing }: { webhookUrl: string | null; webhookSecret: string; format: string },
  { net, now }: Context,
): Promise<NewDelivery> {
  const delivery = newDelivery(event, false);
  if (webhookUrl === null) return delivery;
  const outcome = await aboutWebhook(() =>
    sendWebhook(net, { webhookUrl, ...signing }, delivery.id, event, now()),
  );
  return { ...delivery, status: "DELIVERED", turn: 1, outcome };
}

async function aboutWebhook<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isProblem(error)) throw error;
    throw new Problem(error.code, `No watch was made, because of webhookUrl: ${error.message}`, {
      retryAfterSeconds: error.retryAfterSeconds,
    });
  }
}
