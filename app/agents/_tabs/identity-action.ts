"use server";

import { analysisOutcome, outcomeOf } from "@/app/_shared/outcome";
import { respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { IdentityResultView } from "@/components/identity/result";
import type { Step } from "@/components/ui/outcome";
import { targetOrDocument } from "./target-or-document";
import { soleDocument } from "./unwrap";

export async function checkIdentity(form: FormData): Promise<Step> {
  return respond(form, (progress) =>
    targetOrDocument(form, {
      fields: { target: "did", document: "document" },
      nouns: { target: "DID", document: "document" },
      async check(did) {
        const answer = await call("inspectDid", { did }, { progress });
        return outcomeOf(answer, IdentityResultView, { kind: "did", target: did });
      },
      async analyse(text) {
        progress("Analysing");
        const document = soleDocument(text, "DID document");
        return analysisOutcome(await call("analyzeDid", { document }), IdentityResultView);
      },
    }),
  );
}
