"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { fieldText } from "@/app/_shared/form";
import { isScripted } from "@/app/_shared/respond";
import { keepSubmission } from "@/app/_shared/submission";
import { ensureWorkspace } from "@/app/servers/session";
import { call, publicUrl } from "@/app/service";
import type { FormAnswer } from "@/components/ui/action-form";
import { GoTo } from "@/components/ui/go-to";
import { browserKey, keepBrowserKey } from "./cookie";

/** Sends the visitor to the issuer that the form named. */
export async function signIn(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const watch = form.has("id") ? { id: fieldText(form, "id"), token: fieldText(form, "token") } : undefined;
  const keep = form.has("keep") || watch !== undefined;
  const key = await browserKey();
  const begun = await call("beginSignIn", {
    endpoint: fieldText(form, "target"),
    watch,
    keep,
    issuer: fieldText(form, "issuer"),
    scope: fieldText(form, "scope"),
    clientId: fieldText(form, "clientId"),
    clientSecret: fieldText(form, "clientSecret"),
    origin: (await headers()).get("origin") ?? publicUrl(),
    browserKey: key,
  });
  if (!begun.ok) return { problem: begun.problem };
  // Cookies come last: setting one draws the page again, without this form's answer.
  const refusal = keep && (await ensureWorkspace());
  if (refusal) return { problem: refusal };
  await keepBrowserKey(key);
  const { url } = begun.value;
  if (await isScripted()) redirect(url);
  // A private result's form is gone from the page that answers.
  await keepSubmission({ tab: null, values: {}, view: <GoTo url={url} /> });
  return { goTo: url };
}
