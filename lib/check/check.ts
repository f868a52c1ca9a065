import { isProblem } from "@/lib/core/problem";
import { hideSecrets, withoutSecrets } from "@/lib/core/secrets";
import type { Verdict } from "@/lib/core/shapes";
import { loadSubject } from "@/lib/subjects";
import type { AnySubject, SubjectOf, Visit } from "@/lib/subjects/subject";
import { type Baseline, noBaseline } from "./baseline";
import { driftBetween } from "./compare";
import type { CheckContext } from "./context";
import { type CheckInput, remoteInput } from "./input";
import type { Provenance } from "./provenance";
import { type AnyReading, openJson, runStep } from "./steps";

export interface CheckResult<Result extends Verdict> {
  result: Result & Provenance;
  reading: AnyReading;
}

/**
 * Runs one check: captures the input, analyses it, compares it with the baseline and records it there.
 * The service, the command and the library all come through here, and differ only in their baseline.
 */
export async function check<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: CheckInput,
  baseline: Baseline,
  context: CheckContext,
): Promise<CheckResult<Result>> {
  const reading = await read(subject, input, baseline, context).catch((error: unknown) => {
    throw withoutSecrets(error, input.secrets);
  });
  const report = await openJson(reading.report, context);
  const result = await baseline.compareAndRecord<Result>({
    reading,
    compareWith: (earlier) => driftBetween(subject, earlier, reading, context),
    resultWith: (drift) => ({
      ...subject.conclude(report, reading.trace, drift),
      ...provenanceOf(subject, input, context),
    }),
  });
  return { result, reading };
}

async function read(
  subject: AnySubject,
  input: CheckInput,
  baseline: Baseline,
  context: CheckContext,
): Promise<AnyReading> {
  const capture = await input.capture(visitOf(input, baseline, context)).finally(() => {
    // A capture that the service itself cut short says nothing about the target.
    if (isProblem(context.signal.reason)) throw context.signal.reason;
  });
  baseline.onCapture?.(capture, input.secrets);
  context.progress("Analysing");
  return runStep("analyse", subject, { capture, secrets: input.secrets }, context);
}

function visitOf(input: CheckInput, { memory }: Baseline, context: CheckContext): Visit {
  const { net, now, signal, timeoutMs, idprovaRegistry } = context;
  const followUnstored: Visit["follow"] = async (kind, address) => {
    const subject = await loadSubject(kind);
    const followed = remoteInput(subject, subject.parseTarget(address));
    const baseline = noBaseline("There is no earlier observation here to compare with.");
    return (await check(subject, followed, baseline, { ...context, progress: () => {} })).result;
  };
  return {
    net,
    now,
    signal,
    timeoutMs,
    idprovaRegistry,
    memory,
    progress: (stage) => context.progress(hideSecrets(stage, input.secrets)),
    follow: context.follow ?? followUnstored,
  };
}

/** A baseline that stores the result adds its id and links. */
function provenanceOf(subject: AnySubject, input: CheckInput, context: CheckContext): Provenance {
  return {
    kind: subject.kind,
    target: hideSecrets(input.address, input.secrets),
    observedAt: context.now().toISOString(),
    rulesVersion: subject.rulesVersion,
    cached: false,
    private: input.privateReason !== null,
    privateReason: input.privateReason,
    notStoredReason: null,
    links: null,
  };
}
