import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { ProblemNotice } from "@/components/ui/notice";
import type { Outcome, Step, Values } from "@/components/ui/outcome";
import { isProblem } from "@/lib/core/problem";
import { fieldText } from "./form";
import { keepSubmission } from "./submission";

export type Progress = (stage: string) => void;

/** Whether JavaScript called the current action, and not a browser that posted a form by itself. */
export async function isScripted(): Promise<boolean> {
  return (await headers()).has("next-action");
}

/**
 * Answers a `CheckForm`, with or without JavaScript. A `Problem` that the work throws is shown as one.
 * `secretFields` are never written back into the page.
 */
export async function respond(
  form: FormData,
  work: (progress: Progress) => Promise<Outcome>,
  { secretFields = [] }: { secretFields?: string[] } = {},
): Promise<Step> {
  const tab = fieldText(form, "tab") || null;
  const finish = async (progress: Progress): Promise<{ outcome: Outcome; address: string }> => {
    const outcome = await work(progress).catch(showProblem);
    const search = String(new URLSearchParams({ ...(tab && { tab }), ...outcome.query }));
    return { outcome, address: search && `?${search}` };
  };
  if (await isScripted()) return streamed(finish);

  const step = await finish(() => {});
  const { view, query, fill } = step.outcome;
  if (query) redirect(step.address);
  await keepSubmission({ tab, values: { ...typedValues(form, secretFields), ...fill }, view });
  return step;
}

function showProblem(error: unknown): Outcome {
  if (!isProblem(error)) throw error;
  return { view: <ProblemNotice problem={error.details()} /> };
}

function typedValues(form: FormData, omitted: string[]): Values {
  const typed = [...form].filter(([name, value]) => typeof value === "string" && !omitted.includes(name));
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
