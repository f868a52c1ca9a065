"use server";

import { redirect } from "next/navigation";
import { fieldText } from "@/app/_shared/form";
import { call } from "@/app/service";
import type { WatchFormState } from "@/components/watch/form";
import type { SubjectKind } from "@/lib/subjects";

export async function createWatch(_previous: WatchFormState, form: FormData): Promise<WatchFormState> {
  const fields = {
    kind: fieldText(form, "kind") as SubjectKind,
    target: fieldText(form, "target"),
    baselineObservationId: fieldText(form, "baselineObservationId") || undefined,
    intervalSeconds: Number(fieldText(form, "intervalSeconds")),
    webhookUrl: fieldText(form, "webhookUrl"),
    format: form.has("slack") ? ("slack" as const) : ("standard" as const),
  };
  const answer = await call("createWatch", fields);
  return answer.ok ? { fields, created: answer.value } : { fields, problem: answer.problem };
}

export async function stopWatch(form: FormData): Promise<void> {
  const key = { id: fieldText(form, "id"), token: fieldText(form, "token") };
  const { ok } = await call("deleteWatch", key);
  const page = `/watches/${encodeURIComponent(key.id)}`;
  redirect(ok ? `${page}?stopped` : `${page}?${new URLSearchParams({ token: key.token, failed: "" })}`);
}
