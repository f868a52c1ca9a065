import { hideSecrets } from "@/lib/core/secrets";
import { sameJson } from "@/lib/drift/equality";
import { fromJsonBytes, type HashedDocument, hashDocument, jsonBytes } from "@/lib/json/bytes";
import { parseInSlices } from "@/lib/json/slices";
import type { Json } from "@/lib/json/value";
import type { SubjectKind } from "@/lib/subjects";
import type { AnySubject, Reading } from "@/lib/subjects/subject";
import type { CheckContext } from "./context";

/**
 * JSON that may be large. From a worker thread it comes as bytes, which cross far faster than objects do
 * and are what the store keeps. Work done on the main thread is spared the conversion.
 */
export type LargeJson = HashedDocument | { value: unknown };

export type AnyReading = Reading<LargeJson, LargeJson, unknown>;

type Wrap = (value: unknown) => LargeJson;

/** The steps whose cost grows with the input. A server may run them on a worker thread. */
const STEPS = {
  /** Secrets are blanked here, so that no later step, result or baseline ever holds one. */
  analyse(subject: AnySubject, input: { capture: unknown; secrets: string[] }, wrap: Wrap): AnyReading {
    const { report, snapshot, ...rest } = hideSecrets(subject.analyse(input.capture), input.secrets);
    if (snapshot === null) return { ...rest, report: wrap(report), snapshot };
    // A server that echoes a credential must not count as changed when the credential does.
    const surfaceHash = input.secrets.length > 0 ? subject.surfaceHash(snapshot) : rest.surfaceHash;
    if (surfaceHash !== rest.surfaceHash) Object.assign(report as object, { surfaceHash });
    return { ...rest, surfaceHash, report: wrap(report), snapshot: wrap(snapshot) };
  },
  /** Gives the `Comparison`, or null when the two snapshots are the same. */
  compare(subject: AnySubject, input: { before: Uint8Array; after: Uint8Array }, wrap: Wrap): LargeJson {
    const [before, after] = [fromJsonBytes<Json>(input.before), fromJsonBytes<Json>(input.after)];
    return wrap(sameJson(before, after) ? null : subject.compare(before, after));
  },
};

type StepName = keyof typeof STEPS;

export interface Task {
  step: StepName;
  kind: SubjectKind;
  input: unknown;
}

/** Does a task as a worker thread must, with its large outputs as bytes. */
export function perform({ step, input }: Task, subject: AnySubject): unknown {
  return STEPS[step](subject, input as never, hashDocument);
}

export async function runStep<Name extends StepName>(
  step: Name,
  subject: AnySubject,
  input: Parameters<(typeof STEPS)[Name]>[1],
  { load }: Pick<CheckContext, "load">,
): Promise<ReturnType<(typeof STEPS)[Name]>> {
  const task = { step, kind: subject.kind, input };
  const output = load
    ? await load.compute(task, () => perform(task, subject))
    : STEPS[step](subject, input as never, (value) => ({ value }));
  return output as ReturnType<(typeof STEPS)[Name]>;
}

export function documentOf(json: LargeJson): HashedDocument {
  return "value" in json ? hashDocument(json.value) : json;
}

export function bytesOf(json: LargeJson): Uint8Array {
  return "value" in json ? jsonBytes(json.value) : json.json;
}

export async function openJson<T>(json: LargeJson, context: Pick<CheckContext, "load">): Promise<T> {
  return "value" in json ? (json.value as T) : decode(json.json, context);
}

/** Parses JSON bytes, letting other requests in first if they are many. */
export async function decode<T>(json: Uint8Array, { load }: Pick<CheckContext, "load">): Promise<T> {
  if (!load) return fromJsonBytes(json);
  await load.pace(json.length);
  return parseInSlices(json);
}
