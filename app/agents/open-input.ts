"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { fieldText } from "@/app/_shared/form";
import { keepSubmission } from "@/app/_shared/submission";
import type { OmniboxState } from "@/components/ui/omnibox";
import { tabById } from "./_tabs";
import { destinationOf } from "./destination";

/** Hands the input above the tabs to its tab. It fills the form and checks nothing yet. */
export async function openInput(_previous: OmniboxState, form: FormData): Promise<OmniboxState> {
  const typed = fieldText(form, "anything");
  const destination = destinationOf(typed);
  if (!destination) {
    return {
      typed,
      error:
        "That does not look like a URL, DID, domain, signed token, tool list, agent card or DID document. Choose a tab and enter it there.",
    };
  }
  const { tab, field, text, shareable } = destination;
  const { fields } = tabById(tab);
  const values = { [fields[field] ?? fields.document]: text };
  if (shareable) redirect(`/agents?${new URLSearchParams({ tab, ...values })}`);
  await keepSubmission({ tab, values, view: null });
  refresh();
  return { address: `/agents?tab=${tab}` };
}
