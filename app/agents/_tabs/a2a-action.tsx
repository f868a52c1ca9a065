"use server";

import { fieldText, pastedText } from "@/app/_shared/form";
import { analysisOutcome, outcomeOf, privateCaller, privateOutcome } from "@/app/_shared/outcome";
import { type Progress, problemOutcome, respond, withNotice } from "@/app/_shared/respond";
import { anonymousCaller, call } from "@/app/service";
import { A2aResultView } from "@/components/a2a/result";
import { Notice } from "@/components/ui/notice";
import type { FormOutcome, Step } from "@/components/ui/outcome";
import { RemoteText } from "@/components/ui/remote-text";
import { invalidRequest } from "@/lib/core/problem";
import { authHeaders } from "./auth-header";
import { offeringOtherTab } from "./other-tab";
import { targetOrDocument } from "./target-or-document";
import { cardAndKeys } from "./unwrap";

export async function checkA2a(form: FormData): Promise<Step> {
  return respond(form, async (progress) => {
    const jwks = (await pastedText(form, "jwks")) || undefined;
    const check = (url: string): Promise<FormOutcome> =>
      jwks ? checkWithKeys(url, jwks, form, progress) : inspect(url, form, progress);
    return targetOrDocument(form, {
      fields: { target: "url", document: "card" },
      nouns: { target: "address", document: "card" },
      check,
      analyse: (text) =>
        text === "" && jwks ? check(fieldText(form, "url")) : analyse(text, jwks, progress),
    });
  });
}

async function analyse(
  text: string,
  typedKeys: string | undefined,
  progress: Progress,
): Promise<FormOutcome> {
  progress("Analysing");
  const { card, jwks = typedKeys } = cardAndKeys(text);
  if (typedKeys && jwks !== typedKeys)
    throw invalidRequest('There is a key set with the card, and another under "Key set". Remove one.');
  return analysisOutcome(await call("analyzeA2a", { card, jwks }), A2aResultView);
}

async function inspect(url: string, form: FormData, progress: Progress): Promise<FormOutcome> {
  const headers = authHeaders(form);
  if (headers || form.has("private")) {
    const caller = await privateCaller(form);
    const answer = await call("inspectA2aPrivately", { url, headers }, { progress, caller });
    return privateOutcome(answer, A2aResultView);
  }
  const answer = await call("inspectA2a", { url }, { progress });
  const outcome = await outcomeOf(answer, A2aResultView, { kind: "a2a", target: url });
  const isOtherKind = !answer.ok && ["NOT_FOUND", "AUTH_REQUIRED"].includes(answer.problem.code);
  return isOtherKind ? offeringOtherTab(outcome, "mcp", url, form) : outcome;
}

/** Keys that a visitor chose must not enter a history, so the card is fetched and then judged as a pasted one. */
async function checkWithKeys(
  url: string,
  jwks: string,
  form: FormData,
  progress: Progress,
): Promise<FormOutcome> {
  const caller = await anonymousCaller();
  const fetched = await call(
    "inspectA2aPrivately",
    { url, headers: authHeaders(form) },
    { progress, caller },
  );
  if (!fetched.ok) return problemOutcome(fetched.problem);
  const card = JSON.stringify(fetched.value.card);
  return withNotice(
    <Notice tone="info" title="Verified with your key set">
      <p className="text-[13px]">
        The card at <RemoteText mono>{fetched.value.cardUrl ?? ""}</RemoteText> was fetched and judged as a
        pasted one, and nothing was stored. Remove the key set to check its origin and how it is served.
      </p>
    </Notice>,
    analysisOutcome(await call("analyzeA2a", { card, jwks }), A2aResultView),
  );
}
