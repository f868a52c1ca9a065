import { randomBytes } from "node:crypto";
import * as z from "zod";
import { SUBJECT_KINDS, SUBJECTS, type SubjectKind } from "@/lib/subjects";
import { nextCheckAt } from "@/lib/watch/timing";
import { newWebhookSecret } from "@/lib/watch/webhook";
import type { Credential } from "@/lib/workspace/credential";
import { watchLink } from "../links";
import { type Context, defineOperation, requireStore } from "../operation";
import { currentWorkspace } from "../workspace/scope";
import { assertBaseline, linkIfChanged } from "./baseline";
import { aboutWatch, stateAfter } from "./check";
import type { Probe } from "./probe";
import {
  assertInterval,
  confirmWebhook,
  formatSchema,
  intervalSchema,
  keptHeadersSchema,
  parseWebhookUrl,
  watchLimits,
} from "./settings";
import { probeFirst, resolveWatched } from "./target";
import { stateOf, watchStateSchema } from "./view";

const DEFAULT_INTERVAL_SECONDS = 3600;

const newWatchSchema = z.strictObject({
  kind: z.enum(SUBJECT_KINDS).describe("An MCP server, an agent card or a DID"),
  target: z
    .string()
    .describe("Its URL or DID, of at most 2,048 characters, or the name that it is published under"),
  private: z
    .boolean()
    .optional()
    .describe("Keep its history in your workspace, even if it has no credential"),
  intervalSeconds: intervalSchema,
  webhookUrl: z
    .string()
    .optional()
    .describe(
      "An HTTPS URL of at most 2,048 characters, which must accept `watch.created`. Without it, events are only listed.",
    ),
  format: formatSchema.default("standard"),
  baselineObservationId: z
    .string()
    .optional()
    .describe(
      "The `observationId` of the result that you reviewed, which it compares with. Default: a check made now.",
    ),
});

const createdSchema = z.object({
  id: z.string(),
  token: z.string().describe("Opens, edits and deletes the watch. Shown only this once."),
  webhookSecret: z.string().describe("Verifies its deliveries. Shown only this once."),
  url: z.string().describe("The watch's private page. It holds the token."),
  state: watchStateSchema,
  summary: z.string().describe("What the watch can see, in words"),
  changesUrl: z
    .string()
    .nullable()
    .describe("If the target already differs from baselineObservationId, the page that shows how"),
});

export const createWatch = defineOperation({
  summary: "Watch a target, and be told when it changes",
  cost: "check",
  input: newWatchSchema.extend({ headers: keptHeadersSchema }),
  output: createdSchema,
  run: ({ headers, ...input }, context) => startWatch(input, { headers }, context),
});

/** Makes a watch, which the caller's workspace owns if there is one. */
export async function startWatch(
  input: z.output<typeof newWatchSchema>,
  given: Omit<Credential, "url">,
  context: Context,
): Promise<z.output<typeof createdSchema>> {
  const { watches, jobs } = requireStore(context);
  const { minSeconds, ...caps } = watchLimits(context);
  const { intervalSeconds = Math.max(DEFAULT_INTERVAL_SECONDS, minSeconds), kind, format } = input;
  assertInterval(intervalSeconds, context);
  const watched = await resolveWatched(input, given, context);
  const webhook = {
    webhookUrl: parseWebhookUrl(input.webhookUrl),
    webhookSecret: newWebhookSecret(),
    format,
  };
  const owner = { client: context.client, workspaceId: await currentWorkspace(context) };
  await watches.assertRoom(owner, caps);

  const reviewedId = input.baselineObservationId;
  if (reviewedId !== undefined) await assertBaseline(reviewedId, watched.target, context);
  const found = await probeFirst(watched, context);
  const changesUrl =
    reviewedId && found.comparable ? await linkIfChanged(reviewedId, found.observationId, context) : null;
  const [id, token] = [randomBytes(16).toString("hex"), `apw_${randomBytes(24).toString("hex")}`];
  const summary = summaryOf(kind, found, changesUrl !== null);
  const first = await confirmWebhook({ ...aboutWatch({ id, ...watched }, found), summary }, webhook, context);

  const now = context.now();
  const state = stateAfter({ baselineId: reviewedId ?? null, failures: 0, needsLogin: false }, found);
  // A change that is already known is reported at once.
  const dueAt = changesUrl ? now : nextCheckAt(now, intervalSeconds, state.failures);
  const times = { createdAt: now, lastCheckedAt: now, dueAt };
  const watch = {
    id,
    token,
    intervalSeconds,
    paused: false,
    ...owner,
    ...watched,
    ...webhook,
    ...state,
    ...times,
  };
  await watches.create(watch, first, caps);
  // The watch exists now. Should this fail, the scheduler finds it overdue.
  await jobs.schedule("watch", { id, turn: 0 }, dueAt).catch(() => {});
  const url = `${watchLink(context.publicUrl, id)}?token=${token}`;
  return { id, token, webhookSecret: webhook.webhookSecret, url, state: stateOf(watch), summary, changesUrl };
}

function summaryOf(kind: SubjectKind, found: Probe, differs: boolean): string {
  if (found.comparable)
    return `Now watched. ${differs ? "It already differs from the result that you reviewed. " : ""}${found.headline}`;
  const remedy = found.needsLogin ? "Give the watch a credential." : "It starts once a check is complete.";
  return `This watch cannot see a change to any ${SUBJECTS[kind].itemNoun} yet. ${found.reason} ${remedy}`;
}
