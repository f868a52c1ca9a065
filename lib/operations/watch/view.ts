import * as z from "zod";
import { canRefresh } from "@/lib/login/login";
import { DELIVERY_STATUSES } from "@/lib/store/deliveries";
import { targetKey } from "@/lib/store/observation";
import type { Watch } from "@/lib/store/watches";
import { SUBJECT_KINDS } from "@/lib/subjects";
import { type WatchEvent, watchEventSchema } from "@/lib/watch/event";
import { CREDENTIAL_KINDS, type CredentialKind } from "@/lib/workspace/credential";
import { targetLinks } from "../links";
import { type Context, requireStore } from "../operation";

export const watchStateSchema = z
  .enum(["WATCHING", "PAUSED", "NEEDS_LOGIN", "NEVER_READ", "FAILING"])
  .describe("Only WATCHING can see a change. NEVER_READ has had no complete reading; FAILING has had one.");
export type WatchState = z.infer<typeof watchStateSchema>;

export const watchSummarySchema = z
  .object({
    id: z.string(),
    kind: z.enum(SUBJECT_KINDS),
    target: z.string(),
    targetId: z.string(),
    targetPage: z.string(),
    selfReported: z.boolean().describe("It reports on each published reading, and contacts nothing"),
    state: watchStateSchema,
    paused: z.boolean(),
    credential: z.enum(CREDENTIAL_KINDS).nullable().describe("What kind it keeps. The value is never shown."),
    login: z
      .object({ issuer: z.string(), scopes: z.array(z.string()), refreshes: z.boolean() })
      .nullable()
      .describe("The OAuth login that it keeps. Without a refresh token, that ends with its access token."),
    intervalSeconds: z.number().int(),
    webhookOrigin: z.string().nullable().describe("The rest of a webhook's URL is often a secret"),
    format: z.string(),
    createdAt: z.string(),
    lastCheckedAt: z.string().nullable(),
    nextCheckAt: z.string().nullable().describe("Null while it is paused"),
    baselineObservationId: z.string().nullable().describe("What it last reported, and compares with"),
    failures: z.number().int().describe("Checks in a row that could not be compared"),
  })
  .meta({ id: "WatchSummary" });
export type WatchSummary = z.infer<typeof watchSummarySchema>;

export const watchSchema = watchSummarySchema
  .extend({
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

export function stateOf(watch: Pick<Watch, "paused" | "needsLogin" | "baselineId" | "failures">): WatchState {
  if (watch.paused) return "PAUSED";
  if (watch.needsLogin) return "NEEDS_LOGIN";
  if (watch.baselineId === null) return "NEVER_READ";
  return watch.failures > 0 ? "FAILING" : "WATCHING";
}

export function summariseWatch(watch: Watch, context: Context): WatchSummary {
  const { id, target, paused } = watch;
  const { watchSecrets } = requireStore(context);
  const webhookUrl = watch.webhookUrl && watchSecrets.tryDecrypt(id, "webhookUrl", watch.webhookUrl);
  const login = watchSecrets.tryCredentialOf(watch)?.login;
  return {
    id,
    kind: target.kind,
    target: target.address,
    targetId: targetKey(target),
    targetPage: targetLinks(context.publicUrl, target).page,
    selfReported: target.private?.selfReported ?? false,
    state: stateOf(watch),
    paused,
    credential: watch.credentialKind as CredentialKind | null,
    login: login ? { issuer: login.issuer.issuer, scopes: login.scopes, refreshes: canRefresh(login) } : null,
    intervalSeconds: watch.intervalSeconds,
    webhookOrigin: webhookUrl && new URL(webhookUrl).origin,
    format: watch.format,
    createdAt: watch.createdAt.toISOString(),
    lastCheckedAt: watch.lastCheckedAt?.toISOString() ?? null,
    nextCheckAt: paused ? null : watch.dueAt.toISOString(),
    baselineObservationId: watch.baselineId,
    failures: watch.failures,
  };
}

export async function describeWatch(watch: Watch, context: Context): Promise<WatchView> {
  const deliveries = await requireStore(context).deliveries.of(watch.id);
  return {
    ...summariseWatch(watch, context),
    deliveries: deliveries.map(({ id, event, status, turn, outcome, dueAt }) => ({
      id,
      ...(event as WatchEvent),
      status,
      attempts: turn,
      outcome,
      nextAttemptAt: dueAt?.toISOString() ?? null,
    })),
  };
}
