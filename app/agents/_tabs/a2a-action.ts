"use server";

import { fieldText, pastedText } from "@/app/_shared/form";
import { type Progress, respond } from "@/app/_shared/respond";
import { outcomeOf } from "@/app/_shared/result";
import { call } from "@/app/service";
import { A2aResultView } from "@/components/a2a/result";
import type { Outcome, Step } from "@/components/ui/outcome";

export async function checkA2a(form: FormData): Promise<Step> {
  const work = async (progress: Progress): Promise<Outcome> => {
    const url = fieldText(form, "url");
    const isPasted = fieldText(form, "intent") === "analyse";
    const card = isPasted || !url ? await pastedText(form, "card") : "";
    if (!isPasted && !card) {
      return outcomeOf(await call("inspectA2a", { url }, { progress }), A2aResultView, {
        kind: "a2a",
        target: url,
      });
    }
    progress("Analysing");
    const jwks = (await pastedText(form, "jwks")) || undefined;
    return outcomeOf(await call("analyzeA2a", { card, jwks }), A2aResultView);
  };
  return respond(form, work);
}
