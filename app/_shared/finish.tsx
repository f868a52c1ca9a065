import { refresh } from "next/cache";
import type { Answer } from "@/app/service";
import type { FormAnswer } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";
import { keepSubmission } from "./submission";

/** Ends a `FormAction`: with its problem, or else by drawing the page again. */
export function finish(answer: Answer<unknown>, success: FormAnswer = {}): FormAnswer {
  if (!answer.ok) return { problem: answer.problem };
  refresh();
  return success;
}

/** The same, for an action whose form is gone afterwards. The page shows `title` as `openPage`'s view. */
export async function finishWithNotice(answer: Answer<unknown>, title: string): Promise<FormAnswer> {
  const view = (
    <div role="status">
      <Notice tone="neutral" title={title} />
    </div>
  );
  if (answer.ok) await keepSubmission({ tab: null, values: {}, view });
  return finish(answer);
}
