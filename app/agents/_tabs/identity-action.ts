"use server";

import { chosenDocument, fieldText } from "@/app/_shared/form";
import { analysisOutcome, outcomeOf } from "@/app/_shared/outcome";
import { respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { IdentityResultView } from "@/components/identity/result";
import type { Step } from "@/components/ui/outcome";

export async function checkIdentity(form: FormData): Promise<Step> {
  return respond(form, async (progress) => {
    const did = fieldText(form, "did");
    const document = await chosenDocument(form, did, "document");
    if (document !== null) {
      progress("Analysing");
      return analysisOutcome(await call("analyzeDid", { document }), IdentityResultView);
    }
    const answer = await call("inspectDid", { did }, { progress });
    return outcomeOf(answer, IdentityResultView, { kind: "did", target: did });
  });
}
