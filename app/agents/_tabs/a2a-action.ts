"use server";

import { chosenDocument, fieldText, pastedText } from "@/app/_shared/form";
import { analysisOutcome, outcomeOf, privateCaller, privateOutcome } from "@/app/_shared/outcome";
import { respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { A2aResultView } from "@/components/a2a/result";
import type { Step } from "@/components/ui/outcome";
import { authHeader } from "./auth-header";

export async function checkA2a(form: FormData): Promise<Step> {
  return respond(form, async (progress) => {
    const url = fieldText(form, "url");
    const card = await chosenDocument(form, url, "card");
    if (card !== null) {
      progress("Analysing");
      const jwks = (await pastedText(form, "jwks")) || undefined;
      return analysisOutcome(await call("analyzeA2a", { card, jwks }), A2aResultView);
    }
    const headers = authHeader(fieldText(form, "headerName"), fieldText(form, "headerValue"));
    if (headers || form.has("private"))
      return privateOutcome(
        await call("inspectA2aPrivately", { url, headers }, { progress, caller: await privateCaller(form) }),
        A2aResultView,
      );
    const answer = await call("inspectA2a", { url }, { progress });
    return outcomeOf(answer, A2aResultView, { kind: "a2a", target: url });
  });
}
