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

function keptHeader(form: FormData): Headers {
  return authHeader(fieldText(form, "keptName"), fieldText(form, "keptValue"));
}

function accessOf(form: FormData): WatchAccess {
  return { id: fieldText(form, "id"), token: fieldText(form, "token") };
}

function intervalOf(form: FormData): number | undefined {
  return form.has("intervalSeconds") ? Number(fieldText(form, "intervalSeconds")) : undefined;
}

function checkPrivately(kind: SubjectKind, target: string, headers: Headers): Promise<Answer<Provenance>> {
  return kind === "a2a"
    ? call("inspectA2aPrivately", { url: target, headers })
    : call("inspectMcpPrivately", { endpoint: target, headers });
}

export async function createWatch({ watched }: WatchFormState, form: FormData): Promise<WatchFormState> {
  const typed = {
    intervalSeconds: intervalOf(form),
    webhookUrl: fieldText(form, "webhookUrl"),
    slack: form.has("slack"),
  };
  const { kind, baselineObservationId, scope } = watched;
  const [target, headers] = [watched.target || fieldText(form, "target"), keptHeader(form)];
  const refusal = await ensureWorkspace();
  // A public watch does without a workspace: its private link opens it.
  if (refusal && (headers || scope !== "common")) return { watched, typed, problem: refusal };

  if (fieldText(form, "intent") === "history") {
    const kept = await checkPrivately(kind, target, headers);
    if (kept.ok && kept.value.targetId) redirect(`/servers/${kept.value.targetId}`);
    const problem = kept.ok
      ? invalidRequest(kept.value.notStoredReason ?? "It was not stored.").details()
      : kept.problem;
    return { watched, typed, problem };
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
