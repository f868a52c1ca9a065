"use server";

import { refresh } from "next/cache";
import { fieldText } from "@/app/_shared/form";
import { isScripted } from "@/app/_shared/respond";
import { keepSubmission } from "@/app/_shared/submission";
import type { OmniboxState } from "@/components/ui/omnibox";
import { tabById } from "./_tabs";
import { destinationOf } from "./destination";

const NO_TAB =
  "That does not look like a URL, DID, domain, signed token, tool list, agent card or DID document. Choose a tab and enter it there.";

/** Hands the input above the tabs to its tab, as if it had been entered and submitted there. */
export async function openInput(_previous: OmniboxState, form: FormData): Promise<OmniboxState> {
  const typed = fieldText(form, "anything");
  const destination = destinationOf(typed);
  if (!destination) return { typed, error: NO_TAB };
  const { tab, field, text } = destination;
  const { fields, action } = tabById(tab);
  const name = fields[field] ?? fields.document;
  if (await isScripted()) {
    // The tab's own form sends it, and so can show each stage.
    await keepSubmission({ tab, values: { [name]: text }, view: null, submitAtOnce: true });
    refresh();
  } else {
    const handed = new FormData();
    handed.set("tab", tab);
    handed.set(name, text);
    await action(handed);
  }
  return {};
}
