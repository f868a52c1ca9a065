import { ActionForm } from "@/components/ui/action-form";
import { Submit } from "@/components/ui/fields";
import type { FormOutcome } from "@/components/ui/outcome";
import { targetQuery } from "@/lib/operations/links";
import { SUBJECTS } from "@/lib/subjects";
import { holdsCredential } from "@/lib/subjects/url-target";
import { openInTab } from "./other-tab-action";

const LABELS = { mcp: "Check it as an MCP server", a2a: "Check it as an A2A agent" };

/** Adds to a failure a button that tries the same address as the other kind. */
export function offeringOtherTab(
  outcome: FormOutcome,
  kind: keyof typeof LABELS,
  address: string,
  form: FormData,
): FormOutcome {
  if (holdsCredential(address)) return outcome;
  const { parameter, page } = SUBJECTS[kind];
  const offer = form.has("tab") ? (
    <ActionForm action={openInTab} values={{ tab: kind, field: parameter, text: address }}>
      <div>
        <Submit secondary>{LABELS[kind]}</Submit>
      </div>
    </ActionForm>
  ) : (
    <a href={page + targetQuery({ kind, address })} className="button w-fit">
      {LABELS[kind]}
    </a>
  );
  const parts = outcome.failed ? [outcome.view, offer] : [offer, outcome.view];
  return {
    ...outcome,
    view: (
      <div className="grid gap-3">
        {parts[0]}
        {parts[1]}
      </div>
    ),
  };
}
