import { refresh } from "next/cache";
import type { ReactNode } from "react";
import type { Answer } from "@/app/service";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { keepSubmission } from "./submission";

/** Ends a `FormAction`: with its problem, or else by drawing the page again. */
export function finish(answer: Answer<unknown>, confirmation: ReactNode = null): ReactNode {
  if (!answer.ok) return <ProblemNotice problem={answer.problem} />;
  refresh();
  return confirmation;
}

/** The same, for an action whose form is gone afterwards. The page shows `title` as `openPage`'s view. */
export async function finishWithNotice(answer: Answer<unknown>, title: string): Promise<ReactNode> {
  const view = (
    <div role="status">
      <Notice tone="neutral" title={title} />
    </div>
  );
  if (answer.ok) await keepSubmission({ tab: null, values: {}, view });
  return finish(answer);
}
