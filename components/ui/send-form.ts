import { describeBytes, LIMITS } from "@/lib/core/limits";
import type { ShownProblem } from "./notice";
import type { CheckAction, FormOutcome } from "./outcome";

export interface Answered {
  outcome: FormOutcome;
  address: string;
}

const TOO_LARGE: ShownProblem = {
  code: "PAYLOAD_TOO_LARGE",
  title: "Too large",
  detail: `The input is larger than the limit of ${describeBytes(LIMITS.requestBodyBytes)}.`,
};

export const NO_ANSWER: ShownProblem = {
  title: "Agentprint did not answer",
  detail:
    "Check your connection and try again. If it keeps happening, the service may have been updated: reload the page.",
};

export function sizeProblem(form: FormData): ShownProblem | null {
  return new Blob([...form.values()]).size > LIMITS.requestBodyBytes ? TOO_LARGE : null;
}

/** Runs a server action from the browser, following its stages to the outcome. */
export async function sendForm(
  action: CheckAction,
  form: FormData,
  progress: (stage: string) => void,
): Promise<Answered | { problem: ShownProblem }> {
  const problem = sizeProblem(form);
  if (problem) return { problem };
  try {
    let step = await action(form);
    while ("stage" in step) {
      progress(step.stage);
      step = await step.next;
    }
    return step;
  } catch {
    return { problem: NO_ANSWER };
  }
}
