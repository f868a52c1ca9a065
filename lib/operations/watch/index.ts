import { z } from "zod";
import { Problem } from "@/lib/core/problem";
import { DELIVERY_STATUSES } from "@/lib/store/deliveries";
import type { Watch } from "@/lib/store/watches";
import { SUBJECT_KINDS } from "@/lib/subjects";
import { type WatchEvent, watchEventSchema } from "@/lib/watch/event";
import { targetLinks } from "../links";
import { type Context, defineOperation, requireStore } from "../operation";
import { createWatch } from "./create";

const input = z.object({ id: z.string(), token: z.string() });

const watchSchema = z
  .object({
    id: z.string(),
    kind: z.enum(SUBJECT_KINDS),
    target: z.string(),
    targetPage: z.string(),
    intervalSeconds: z.number().int(),
    webhookOrigin: z.string().nullable().describe("The rest of a webhook's URL is often a secret"),
    format: z.string(),
    createdAt: z.string(),
    lastCheckedAt: z.string().nullable(),
    nextCheckAt: z.string(),
    baselineObservationId: z.string().nullable().describe("What it last reported, and compares with"),
    failures: z.number().int().describe("Checks in a row that could not be compared"),
    deliveries: z.array(
      watchEventSchema.extend({
        id: z.string(),
        status: z.enum(DELIVERY_STATUSES),
        attempts: z.number().int(),
        outcome: z.string().nullable(),
        nextAttemptAt: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: "Watch" });
export type WatchView = z.infer<typeof watchSchema>;

export const getWatch = defineOperation({
  summary: "Read a watch and its latest deliveries",
  cost: "read",
  input,
  output: watchSchema,
  async run(key, context) {
    const watch = await openWatch(key, context);
    const deliveries = await requireStore(context).deliveries.of(watch.id);
    return {
      id: watch.id,
      kind: watch.target.kind,
      target: watch.target.address,
      targetPage: targetLinks(context.publicUrl, watch.target).page,
      intervalSeconds: watch.intervalSeconds,
      webhookOrigin: watch.webhookUrl && new URL(watch.webhookUrl).origin,
      format: watch.format,
      createdAt: watch.createdAt.toISOString(),
      lastCheckedAt: watch.lastCheckedAt?.toISOString() ?? null,
      nextCheckAt: watch.dueAt.toISOString(),
      baselineObservationId: watch.baselineId,
      failures: watch.failures,
      deliveries: deliveries.map(({ id, event, status, turn, outcome, dueAt }) => ({
        id,
        ...(event as WatchEvent),
        status,
        attempts: turn,
        outcome,
        nextAttemptAt: dueAt?.toISOString() ?? null,
      })),
    };
  },
});

export const stopWatch = defineOperation({
  summary: "Stop a watch and delete its deliveries",
  cost: "read",
  input,
  output: z.null(),
  async run(key, context) {
    await requireStore(context).watches.remove((await openWatch(key, context)).id);
    return null;
  },
});

export const watchOperations = { createWatch, getWatch, stopWatch };

async function openWatch({ id, token }: z.infer<typeof input>, context: Context): Promise<Watch> {
  if (token === "")
    throw new Problem("UNAUTHORIZED", "Send the watch's token as Authorization: Bearer <token>.");
  const watch = /^[\da-f]{32}$/.test(id) ? await requireStore(context).watches.open(id, token) : null;
  if (!watch)
    throw new Problem("NOT_FOUND", "There is no watch with that id and token. It may have been stopped.");
  return watch;
}
