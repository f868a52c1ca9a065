import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import type { NewDelivery } from "@/lib/store/deliveries";
import type { Watch, WatchSettings } from "@/lib/store/watches";
import { secondsAfter } from "@/lib/watch/timing";
import { newWebhookSecret } from "@/lib/watch/webhook";
import { type Credential, credentialKind } from "@/lib/workspace/credential";
import { targetLinks } from "../links";
import { type Context, defineOperation, requireStore } from "../operation";
import { asWorkspace, requireWorkspace } from "../workspace/scope";
import { aboutWatch, checkWatchNow } from "./check";
import { openWatch, watchAccessSchema } from "./open";
import type { Probe } from "./probe";
import {
  assertInterval,
  confirmWebhook,
  formatSchema,
  intervalSchema,
  keptHeadersSchema,
  parseWebhookUrl,
} from "./settings";
import { probeFirst, resolveWatched, type Watched } from "./target";
import { describeWatch, watchSchema } from "./view";

export const watchChangeSchema = z.strictObject({
  paused: z.boolean().optional().describe("True stops its checks, and false resumes them"),
  intervalSeconds: intervalSchema,
  webhookUrl: z
    .string()
    .nullable()
    .optional()
    .describe(
      "An HTTPS URL of at most 2,048 characters, which must accept `watch.created`. Null removes it.",
    ),
  format: formatSchema.optional(),
  newWebhookSecret: z.boolean().optional().describe("Replaces the signing secret, and returns the new one"),
  headers: keptHeadersSchema,
});
type WatchChange = Omit<z.infer<typeof watchChangeSchema>, "headers">;

export const updateWatch = defineOperation({
  summary: "Pause, resume or edit a watch, or give it a new credential",
  cost: "check",
  input: watchAccessSchema.extend(watchChangeSchema.shape).strict(),
  output: watchSchema.extend({ webhookSecret: z.string().optional().describe("Only if it was replaced") }),
  async run({ id, token, headers, ...change }, context) {
    const watch = await openWatch({ id, token }, context);
    const webhookSecret = await changeWatch(watch, change, headers && { headers }, context);
    return { ...(await describeWatch(await openWatch({ id, token }, context), context)), webhookSecret };
  },
});

/** Tries a new credential and a new webhook first, and saves nothing if either fails. Returns any new secret. */
export async function changeWatch(
  watch: Watch,
  change: WatchChange,
  given: Omit<Credential, "url"> | undefined,
  context: Context,
): Promise<string | undefined> {
  const { watches, jobs } = requireStore(context);
  const { paused, format, intervalSeconds = watch.intervalSeconds } = change;
  if (change.intervalSeconds !== undefined) assertInterval(intervalSeconds, context);
  const webhookUrl = change.webhookUrl === undefined ? undefined : parseWebhookUrl(change.webhookUrl);
  const webhookSecret = change.newWebhookSecret ? newWebhookSecret() : undefined;
  const renewed = given && (await tryCredential(watch, given, context));
  const delivery = webhookUrl
    ? await tryWebhook(watch, { webhookUrl, webhookSecret, format }, context)
    : undefined;

  // The wait runs from the last check, so that editing a watch cannot make it check more often.
  const dueAt = secondsAfter(watch.lastCheckedAt ?? watch.createdAt, intervalSeconds);
  const settings = { paused, format, intervalSeconds, webhookUrl, webhookSecret, ...renewed?.settings };
  const updated = await watches.update(watch.id, { ...settings, dueAt }, delivery);
  if (renewed) await checkWatchNow(watch.id, context, renewed.found);
  // Should this fail, the scheduler finds the watch overdue.
  else if (updated && !updated.paused) await jobs.schedule("watch", updated, dueAt).catch(() => {});
  return webhookSecret;
}

/** A watch of a public target moves to its workspace's private history, and keeps its baseline. */
async function tryCredential(
  watch: Watch,
  given: Omit<Credential, "url">,
  caller: Context,
): Promise<{ settings: Watched & { workspaceId: string }; found: Probe }> {
  if (credentialKind(given) === null)
    throw invalidRequest("headers: is empty. To remove a credential, delete the watch.");
  const workspaceId = watch.workspaceId ?? (await requireWorkspace(caller));
  const context = asWorkspace(workspaceId, caller);
  const { kind, address, private: own } = watch.target;
  const { url } = requireStore(context).watchSecrets.tryCredentialOf(watch) ?? {};
  const watched = await resolveWatched({ kind, target: url ?? own?.id ?? address }, given, context);
  return { settings: { ...watched, workspaceId }, found: await probeFirst(watched, context) };
}

function tryWebhook(
  watch: Watch,
  webhook: Partial<Pick<WatchSettings, "webhookSecret" | "format">> & { webhookUrl: string },
  context: Context,
): Promise<NewDelivery> {
  const {
    webhookUrl,
    format = watch.format,
    webhookSecret = requireStore(context).watchSecrets.decrypt(
      watch.id,
      "webhookSecret",
      watch.webhookSecret,
    ),
  } = webhook;
  const url = targetLinks(context.publicUrl, watch.target).page;
  const about = aboutWatch(watch, { observationId: watch.baselineId, url });
  const data = { ...about, summary: "This watch now sends its alerts here." };
  return confirmWebhook(data, { webhookUrl, webhookSecret, format }, context);
}
