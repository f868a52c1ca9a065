import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ProblemNotice } from "@/components/ui/notice";
import type { FormOutcome, Step, Values } from "@/components/ui/outcome";
import { isProblem, type ProblemDetails } from "@/lib/core/problem";
import { SUBJECTS } from "@/lib/subjects";
import { holdsCredential } from "@/lib/subjects/url-target";
import { chosenFile, fieldText } from "./form";
import { keepSubmission } from "./submission";

export type Progress = (stage: string) => void;

/** Whether JavaScript called the current action, and not a browser that posted a form by itself. */
export async function isScripted(): Promise<boolean> {
  return (await headers()).has("next-action");
}

/**
 * Answers a `CheckForm`, with or without JavaScript. A `Problem` that the work throws is shown as one.
 * A header value is never written back into the page, and an address with a credential is cleared from it.
 */
export async function respond(
  form: FormData,
  work: (progress: Progress) => Promise<FormOutcome>,
): Promise<Step> {
  const tab = fieldText(form, "tab") || null;
  const finish = async (progress: Progress): Promise<{ outcome: FormOutcome; address: string }> => {
    const answer = await work(progress).catch(showProblem);
    const outcome = { ...answer, fill: { ...answer.fill, ...clearedAddresses(form) } };
    const search = String(new URLSearchParams({ ...(tab && { tab }), ...outcome.query }));
    return { outcome, address: search && `?${search}` };
  };
  if (await isScripted()) return streamed(finish);

  const step = await finish(() => {});
  const { view, query, fill, failed } = step.outcome;
  if (query) redirect(step.address);
  await keepSubmission({ tab, values: { ...typedValues(form, !failed), ...fill }, view });
  return step;
}

function showProblem(error: unknown): FormOutcome {
  if (!isProblem(error)) throw error;
  return problemOutcome(error.details());
}

export function problemOutcome(problem: ProblemDetails): FormOutcome {
  return { view: <ProblemNotice problem={problem} />, failed: true };
}

/** Says something about the input above a result. */
export function withNotice(notice: ReactNode, outcome: FormOutcome): FormOutcome {
  if (outcome.failed) return outcome;
  const view = (
    <div className="grid gap-3">
      {notice}
      {outcome.view}
    </div>
  );
  return { ...outcome, view };
}

function clearedAddresses(form: FormData): Record<string, string> {
  const names = Object.values(SUBJECTS).map(({ parameter }) => parameter);
  const secret = names.filter((name) => holdsCredential(fieldText(form, name)));
  return Object.fromEntries(secret.map((name) => [name, ""]));
}

/** Text that a file took the place of does not come back above that file's verdict. */
function typedValues(form: FormData, isJudged: boolean): Values {
  const typed = [...form].filter(
    ([name, value]) =>
      typeof value === "string" && name !== "headerValue" && !(isJudged && chosenFile(form, name)),
  );
  return Object.fromEntries(typed) as Values;
}

/** React sends each promise within an action's answer as it settles, so a chain of them is a stream. */
function streamed(work: (progress: Progress) => Promise<Step>): Promise<Step> {
  let settle: (step: Step | Promise<Step>) => void;
  const nextStep = (): Promise<Step> =>
    new Promise((resolve) => {
      settle = resolve;
    });
  const first = nextStep();
  const last = work((stage) => {
    const current = settle;
    current({ stage, next: nextStep() });
  });
  const end = (): void => settle(last);
  last.then(end, end);
  return first;
}
