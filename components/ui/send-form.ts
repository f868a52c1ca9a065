import { describeBytes, LIMITS } from "@/lib/core/limits";
import type { ProblemDetails } from "@/lib/core/problem";
import type { CheckAction, Outcome } from "./outcome";

type Refusal = Pick<ProblemDetails, "code" | "title" | "detail">;

const TOO_LARGE: Refusal = {
  code: "PAYLOAD_TOO_LARGE",
  title: "Too large",
  detail: `The input is larger than the limit of ${describeBytes(LIMITS.requestBodyBytes)}.`,
};

export const NO_ANSWER: Refusal = {
  code: "INTERNAL_ERROR",
  title: "Agentprint did not answer",
  detail: "The connection was lost, or the service was updated. If so, reload the page.",
};

/** Runs a server action from the browser, following its stages to the outcome. */
export async function sendForm(
  action: CheckAction,
  form: FormData,
  progress: (stage: string) => void,
): Promise<{ outcome: Outcome; address: string } | { problem: Refusal }> {
  if (new Blob([...form.values()]).size > LIMITS.requestBodyBytes) return { problem: TOO_LARGE };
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
