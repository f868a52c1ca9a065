import { type Answer, anonymousCaller, call, currentCaller, publicUrl } from "@/app/service";
import { curlUpload } from "@/components/ui/curl";
import type { FormOutcome } from "@/components/ui/outcome";
import { Stack } from "@/components/ui/section";
import { ScriptRequest } from "@/components/ui/share";
import { type AnyResult, isFailedResult } from "@/lib/check/provenance";
import type { Caller } from "@/lib/server/bridge";
import type { SubjectKind } from "@/lib/subjects";
import { SUBJECTS } from "@/lib/subjects";
import { problemOutcome } from "./respond";
import { FullResult, type ResultView } from "./result";

function resultOutcome<Result>(result: AnyResult, View: ResultView<Result>): FormOutcome {
  const { kind, target, links } = result;
  const { parameter } = SUBJECTS[kind];
  const view = <FullResult result={result} View={View} />;
  if (links && target && !result.private) return { view, query: { [parameter]: target } };
  return { view };
}

/**
 * Turns an operation's answer into a form's outcome. `asked` is the public target that was checked, if any:
 * a failure that went into its history is shown with that history.
 */
export async function outcomeOf<Result extends AnyResult>(
  answer: Answer<Result>,
  View: ResultView<Result>,
  asked?: { kind: SubjectKind; target: string },
): Promise<FormOutcome> {
  if (answer.ok) return resultOutcome(answer.value, View);
  const latest = asked && (await call("getLatest", asked));
  const stored = latest?.ok ? latest.value.result : null;
  const recorded = stored && isFailedResult(stored) && stored.problem.detail === answer.problem.detail;
  return recorded ? resultOutcome(stored, View) : problemOutcome(answer.problem);
}

/** A page that comes back without the header must not make the next check a public one. */
export async function privateOutcome<Result extends AnyResult>(
  answer: Answer<Result>,
  View: ResultView<Result>,
): Promise<FormOutcome> {
  return { ...(await outcomeOf(answer, View)), fill: { private: "on" } };
}

/** The outcome for a pasted document. */
export function analysisOutcome<Result extends AnyResult>(
  answer: Answer<Result>,
  View: ResultView<Result>,
): FormOutcome {
  if (!answer.ok) return problemOutcome(answer.problem);
  const { kind } = answer.value;
  const { file, holding } = SUBJECTS[kind].upload;
  const curl = curlUpload(`${publicUrl()}/api/v1/${kind}/analyze`, file);
  return {
    view: (
      <Stack>
        <View result={answer.value} />
        <ScriptRequest label={`With ${holding} saved as ${file}`} curl={curl} />
      </Stack>
    ),
  };
}

/** The box for a private check promises that nothing is stored, so that check is made without the workspace. */
export async function privateCaller(form: FormData): Promise<Caller> {
  return form.has("private") ? anonymousCaller() : currentCaller();
}
