import { asProblem, isProblem } from "@/lib/core/problem";
import type { Verdict } from "@/lib/core/shapes";
import { notComparable } from "@/lib/inspection/drift";
import { hideSecrets, secretsInHeaders, withoutSecrets } from "@/lib/inspection/secrets";
import type { Target, Visit } from "@/lib/inspection/subject";
import type { Json } from "@/lib/json/value";
import type { Head } from "@/lib/store/history";
import type { Store } from "@/lib/store/store";
import type { Context } from "./operation";
import type { Provenance } from "./provenance";
import { type AnyReading, recordFailure, recordReading } from "./record";
import { storedResult, unstoredResult } from "./results";
import { loadSubject, type SubjectOf } from "./subjects";

export interface InspectOptions {
  /** The caller's own request headers. They make the check private. */
  credentials?: Record<string, string>;
  privateReason?: string;
}

/** Captures, analyses, compares and records one target of any kind. */
export async function inspect<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: string,
  context: Context,
  { credentials, privateReason: asked }: InspectOptions = {},
): Promise<Result & Provenance> {
  const target = subject.parseTarget(input);
  const privateReason = credentials
    ? "The check was made with your own headers."
    : (target.privateReason ?? asked ?? null);
  if (context.store && privateReason === null)
    return inspectAndRecord(subject, target, context.store, context);

  const secrets = [...target.secrets, ...secretsInHeaders(credentials ?? {})];
  try {
    // What a private target points to is as private as it is.
    const reading = await read(subject, target, { ...context, store: null }, { credentials });
    const drift = notComparable(
      privateReason
        ? "A private check is neither stored nor compared."
        : "There is no earlier observation here to compare with.",
    );
    return hideSecrets(
      unstoredResult(subject, reading, drift, context, { target: target.address, privateReason }),
      secrets,
    );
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
  return unstoredResult(subject, subject.analyse(capture), drift, context, { target: null });
}

export function visitOf(context: Context, extra: Pick<Visit, "credentials" | "memory"> = {}): Visit {
  const { net, now, signal, progress, idprovaRegistry } = context;
  const follow: Visit["follow"] = async (kind, input) =>
    inspect(await loadSubject(kind), input, { ...context, progress: () => {} });
  return { net, now, signal, progress, idprovaRegistry, follow, ...extra };
}

/** Captures and analyses, with no history. */
export async function read(
  subject: SubjectOf<Verdict>,
  target: Target,
  context: Context,
  extra: { credentials?: Record<string, string>; memory?: Json } = {},
): Promise<AnyReading> {
  const capture = await subject.capture(target, visitOf(context, extra)).finally(() => {
    // A capture that the service itself cut short says nothing about the target.
    if (isProblem(context.signal.reason)) throw context.signal.reason;
  });
  context.progress("Analysing");
  return subject.analyse(capture);
}

async function inspectAndRecord<Result extends Verdict>(
  subject: SubjectOf<Result>,
  target: Target,
  store: Store,
  context: Context,
): Promise<Result & Provenance> {
  const ref = { kind: subject.kind, address: target.address };
  // Without the database the check still runs, and its result says that it was not stored.
  const head = await store.history.head(ref).catch(() => null);
  if (head && isCoolingDown(head, context)) {
    return { ...((await storedResult(head.latest.id, context)) as Result & Provenance), cached: true };
  }

  const attempt = async (mayAskAgain: boolean): Promise<Result & Provenance> => {
    const startedAt = context.now();
    const recording = { subject, ref, startedAt, head, store, context };
    const reading = await read(subject, target, context, { memory: head?.memory }).catch(
      async (error: unknown) => {
        await recordFailure(recording, asProblem(error));
        throw error;
      },
    );
    context.progress("Comparing with the last observation");
    return (await recordReading(recording, reading, mayAskAgain)) ?? attempt(false);
  };
  return attempt(true);
}

function isCoolingDown({ latest }: Head, { now, cooldownSeconds }: Context): boolean {
  const age = now().getTime() - latest.observedAt.getTime();
  return latest.status !== "FAILED" && age >= 0 && age < cooldownSeconds * 1000;
}
