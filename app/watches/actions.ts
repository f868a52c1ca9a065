"use server";

import { redirect } from "next/navigation";
import { finish, finishWithNotice } from "@/app/_shared/finish";
import { fieldText } from "@/app/_shared/form";
import { authHeader } from "@/app/agents/_tabs/auth-header";
import { ensureWorkspace } from "@/app/servers/session";
import { type Answer, call } from "@/app/service";
import type { FormAnswer } from "@/components/ui/action-form";
import type { WatchFormState } from "@/components/watch/form";
import type { Provenance } from "@/lib/check/provenance";
import { invalidRequest } from "@/lib/core/problem";
import type { WatchAccess } from "@/lib/operations/watch/open";
import type { SubjectKind } from "@/lib/subjects";

type Headers = Record<string, string> | undefined;

const CHANGED_SINCE = {
  code: "INVALID_REQUEST",
  title: "No watch was made",
  detail: "The server no longer gives the result on this page. Check it again, and review that result first.",
} as const;

function keptHeader(form: FormData): Headers {
  return authHeader(fieldText(form, "keptName"), fieldText(form, "keptValue"));
}

function accessOf(form: FormData): WatchAccess {
  return { id: fieldText(form, "id"), token: fieldText(form, "token") };
}

function intervalOf(form: FormData): number | undefined {
  return form.has("intervalSeconds") ? Number(fieldText(form, "intervalSeconds")) : undefined;
}

/** Checks a private target again, this time into the workspace. */
async function keepResult(
  kind: SubjectKind,
  target: string,
  headers: Headers,
): Promise<Answer<Provenance & { surfaceHash?: string | null }>> {
  const answer = await (kind === "a2a"
    ? call("inspectA2aPrivately", { url: target, headers })
    : call("inspectMcpPrivately", { endpoint: target, headers }));
  if (!answer.ok || answer.value.targetId) return answer;
  return {
    ok: false,
    problem: invalidRequest(answer.value.notStoredReason ?? "It was not stored.").details(),
  };
}

export async function createWatch({ watched }: WatchFormState, form: FormData): Promise<WatchFormState> {
  const typed = {
    intervalSeconds: intervalOf(form),
    webhookUrl: fieldText(form, "webhookUrl"),
    slack: form.has("slack"),
  };
  const { kind, scope, shownSurfaceHash } = watched;
  let { baselineObservationId } = watched;
  const [target, headers] = [watched.target || fieldText(form, "target"), keptHeader(form)];
  const refusal = await ensureWorkspace();
  // A public watch does without a workspace: its private link opens it.
  if (refusal && (headers || scope !== "common")) return { watched, typed, problem: refusal };

  const historyOnly = fieldText(form, "intent") === "history";
  if (historyOnly || (scope === "unkept" && shownSurfaceHash)) {
    const kept = await keepResult(kind, target, headers);
    if (!kept.ok) return { watched, typed, problem: kept.problem };
    if (historyOnly) redirect(`/servers/${kept.value.targetId}`);
    // The result on screen was not stored, so only a reading that equals it can stand in as the baseline.
    if (kept.value.surfaceHash !== shownSurfaceHash) return { watched, typed, problem: CHANGED_SINCE };
    baselineObservationId = kept.value.observationId;
  }
  const { slack, ...settings } = typed;
  const format = slack ? "slack" : "standard";
  const input = { kind, target, baselineObservationId, headers, private: scope !== "common", ...settings };
  const answer = await call("createWatch", { ...input, format });
  return answer.ok ? { watched, typed, created: answer.value } : { watched, typed, problem: answer.problem };
}

/** The button that was pressed says what to do: `pause`, `resume` or `check`. */
export async function controlWatch(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const intent = fieldText(form, "intent");
  if (intent === "check") return finish(await call("runWatch", accessOf(form)));
  return finish(await call("updateWatch", { ...accessOf(form), paused: intent === "pause" }));
}

export async function editWatch(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const webhookUrl = form.has("removeWebhook") ? null : fieldText(form, "webhookUrl") || undefined;
  const slack = form.has("slack");
  const answer = await call("updateWatch", {
    ...accessOf(form),
    intervalSeconds: intervalOf(form),
    webhookUrl,
    format: slack ? "slack" : "standard",
    // The old secret may never have been shown, and the old receiver should not know the new one's.
    newWebhookSecret: Boolean(webhookUrl),
  });
  const secret = answer.ok && !slack ? answer.value.webhookSecret : undefined;
  const label = "Webhook secret, shown only once: verifies its deliveries";
  return finish(answer, { confirmation: "Saved", snippet: secret ? { label, text: secret } : undefined });
}

export async function replaceCredential(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const refusal = await ensureWorkspace();
  if (refusal) return { problem: refusal };
  const answer = await call("updateWatch", { ...accessOf(form), headers: keptHeader(form) ?? {} });
  return finish(answer, { confirmation: "The server accepted the credential, and the watch keeps it." });
}

export async function deleteWatch(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const answer = await call("deleteWatch", accessOf(form));
  return finishWithNotice(answer, "The watch is deleted. It will send nothing more.");
}
