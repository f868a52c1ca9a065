import { fieldText, pastedText } from "@/app/_shared/form";
import { Submit } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { CHECK_FORM_ID, type FormOutcome } from "@/components/ui/outcome";

interface Choice {
  /** The names of the form's two fields. */
  fields: { target: string; document: string };
  /** What each is called in a sentence: "address", "card". */
  nouns: { target: string; document: string };
  check(target: string): Promise<FormOutcome>;
  analyse(document: string): Promise<FormOutcome>;
}

/**
 * Answers a form that takes either a target or a pasted document. If it holds both, the visitor chooses one
 * and the other is cleared, so that no verdict stands under input that it is not about.
 */
export async function targetOrDocument(form: FormData, choice: Choice): Promise<FormOutcome> {
  const { fields, nouns, check, analyse } = choice;
  const intent = fieldText(form, "intent");
  const target = fieldText(form, fields.target);
  if (intent === "target") return clearing(fields.document, await check(target));
  const document = await pastedText(form, fields.document);
  if (intent === "analyse" || (document && !target)) return clearing(fields.target, await analyse(document));
  if (!document) return check(target);
  return {
    view: (
      <div role="alert">
        <Notice tone="warn" title={`Which do you mean: the ${nouns.target} or the ${nouns.document}?`}>
          <p className="text-[13px]">
            The form holds both, so neither was checked. The other will be cleared.
          </p>
          <div className="mt-1 flex flex-wrap gap-2">
            <Submit secondary form={CHECK_FORM_ID} value="analyse">
              Use the {nouns.document}
            </Submit>
            <Submit secondary form={CHECK_FORM_ID} value="target">
              Use the {nouns.target}
            </Submit>
          </div>
        </Notice>
      </div>
    ),
  };
}

function clearing(field: string, outcome: FormOutcome): FormOutcome {
  return outcome.failed ? outcome : { ...outcome, fill: { ...outcome.fill, [field]: "" } };
}
