"use server";

import { refresh } from "next/cache";
import { fieldText } from "@/app/_shared/form";
import { keepSubmission } from "@/app/_shared/submission";
import type { FormAnswer } from "@/components/ui/action-form";

/** Opens another tab with one field filled in. Its own form then sends it. */
export async function openInTab(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const values = { [fieldText(form, "field")]: fieldText(form, "text") };
  await keepSubmission({ tab: fieldText(form, "tab"), values, view: null, submitAtOnce: true });
  refresh();
  return {};
}
