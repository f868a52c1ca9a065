"use server";

import { fieldText, pastedText } from "@/app/_shared/form";
import { type Progress, respond } from "@/app/_shared/respond";
import { outcomeOf } from "@/app/_shared/result";
import { call } from "@/app/service";
import { IdentityResultView } from "@/components/identity/result";
import type { Outcome, Step } from "@/components/ui/outcome";

export async function checkIdentity(form: FormData): Promise<Step> {
  return respond(form, async (progress: Progress): Promise<Outcome> => {
    const did = fieldText(form, "did");
    const document = await pastedText(form, "document");
    if (fieldText(form, "intent") === "analyse" || (!did && document)) {
      progress("Analysing");
      return outcomeOf(await call("analyzeDid", { document }), IdentityResultView);
    }
    return outcomeOf(await call("inspectDid", { did }, { progress }), IdentityResultView, {
      kind: "did",
      target: did,
    });
  });
}
