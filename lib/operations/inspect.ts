import { asProblem, isProblem } from "@/lib/core/problem";
import { hideSecrets, secretsInHeaders, withoutSecrets } from "@/lib/core/secrets";
import type { Verdict } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import type { Head } from "@/lib/store/history";
import type { Target, Visit } from "@/lib/subjects/subject";
import type { Context } from "./operation";
import type { Provenance } from "./provenance";
import { type AnyReading, type Recording, recordFailure, recordReading } from "./record";
import { storedResult, unstoredProvenance } from "./results";
import { decode, runStep } from "./steps";
import { loadSubject, type SubjectOf } from "./subjects";

interface InspectOptions {
  /** The caller's own request headers. They make the check private. */
  credentials?: Record<string, string>;
  privateReason?: string;
  /** Where the observation cannot be stored, fail with the reason instead of giving an unstored result. */
  mustStore?: boolean;
}

/** Captures, analyses, compares and records one target of any kind. */
export async function inspect<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: string,
  context: Context,
  { credentials, privateReason: asked, mustStore = false }: InspectOptions = {},
): Promise<Result & Provenance> {
  const target = subject.parseTarget(input);
  const privateReason = credentials
    ? "The check was made with your own headers."
    : (target.privateReason ?? asked ?? null);
  if (context.store && privateReason === null)
    return inspectAndRecord(target, { subject, store: context.store, context, mustStore });

  const secrets = [...target.secrets, ...secretsInHeaders(credentials ?? {})];
  try {
    // What a private target points to is as private as it is.
    const capture = await captureOf(subject, target, { ...context, store: null }, { credentials });
    const drift = notComparable(
      privateReason
        ? "A private check is neither stored nor compared."
        : "There is no earlier observation here to compare with.",
    );
    const judged = await runStep("judge", subject, { capture, drift, secrets }, context);
    const about = hideSecrets({ target: target.address, privateReason }, secrets);
    return { ...(await decode<Result>(judged, context)), ...unstoredProvenance(subject, context, about) };
  } catch (error) {
    throw withoutSecrets(error, secrets);
  }
}

/** Judges a capture that did not come from a target: a pasted list, card or document. Nothing is stored. */
export async function judge<Result extends Verdict>(
  subject: SubjectOf<Result>,
  capture: unknown,
  context: Context,
): Promise<Result & Provenance> {
  const drift = notComparable("Pasted input has no history to compare with.");
  const judged = await runStep("judge", subject, { capture, drift, secrets: [] }, context);
  return {
    ...(await decode<Result>(judged, context)),
    ...unstoredProvenance(subject, context, { target: null }),
  };
}

export function visitOf(context: Context, extra: Pick<Visit, "credentials" | "memory"> = {}): Visit {
  const { net, now, signal, progress, idprovaRegistry } = context;
  const follow: Visit["follow"] = async (kind, input) =>
    inspect(await loadSubject(kind), input, { ...context, progress: () => {} });
  return { net, now, signal, progress, idprovaRegistry, follow, ...extra };
}

/** Captures and analyses in place, with no history. */
export async function read(
  subject: SubjectOf<Verdict>,
  target: Target,
  context: Context,
  extra: Pick<Visit, "credentials" | "memory"> = {},
): Promise<AnyReading> {
  return subject.analyse(await captureOf(subject, target, context, extra));
}

async function captureOf(
  subject: SubjectOf<Verdict>,
  target: Target,
  context: Context,
  extra: Pick<Visit, "credentials" | "memory">,
): Promise<unknown> {
  const capture = await subject.capture(target, visitOf(context, extra)).finally(() => {
    // A capture that the service itself cut short says nothing about the target.
    if (isProblem(context.signal.reason)) throw context.signal.reason;
  });
  context.progress("Analysing");
  return capture;
}

async function inspectAndRecord<Result extends Verdict>(
  target: Target,
  parts: Pick<Recording<Result>, "subject" | "store" | "context" | "mustStore">,
): Promise<Result & Provenance> {
  const { subject, store, context } = parts;
  const ref = { kind: subject.kind, address: target.address };
  // Without the database the check still runs, and its result says that it was not stored.
  const head = await store.history.head(ref).catch(() => null);
  if (head && isCoolingDown(head, context)) {
    return { ...((await storedResult(head.latest.id, context)) as Result & Provenance), cached: true };
  }

  const recording = { ...parts, ref, head, startedAt: context.now() };
  try {
    for (let mayAskAgain = true; ; mayAskAgain = false) {
      recording.startedAt = context.now();
      const capture = await captureOf(subject, target, context, { memory: head?.memory });
      const reading = await runStep("analyse", subject, capture, context);
      context.progress("Comparing with the last observation");
      const result = await recordReading(recording, reading, mayAskAgain);
      if (result) return result;
    }
  } catch (error) {
    // This includes a failure to analyse or compare: a target must not stay green by being too costly to judge.
    await recordFailure(recording, asProblem(error));
    throw error;
  }
}

function isCoolingDown({ latest }: Head, { now, cooldownSeconds }: Context): boolean {
  const age = now().getTime() - latest.observedAt.getTime();
  return latest.status !== "FAILED" && age >= 0 && age < cooldownSeconds * 1000;
}
