import { hideSecrets } from "@/lib/core/secrets";
import type { Drift } from "@/lib/core/shapes";
import { type HashedDocument, hashDocument } from "@/lib/store/observation";
import { type Bytes, fromJsonBytes, jsonBytes } from "@/lib/store/packing";
import type { Reading, SubjectKind } from "@/lib/subjects/subject";
import type { Context } from "./operation";
import type { AnySubject } from "./subjects";

/** A reading whose report and snapshot are ready to store. */
export type PackedReading = Reading<HashedDocument, HashedDocument, unknown>;

/**
 * The steps whose cost grows with the input. A server may run one on another thread, so each takes plain
 * data and gives its bulk as JSON bytes, which cross between threads far faster than objects do.
 */
const STEPS = {
  analyse(subject: AnySubject, capture: unknown): PackedReading {
    const { report, snapshot, ...rest } = subject.analyse(capture);
    return {
      ...rest,
      report: hashDocument(report),
      snapshot: snapshot === null ? null : hashDocument(snapshot),
    };
  },
  /** The whole result of a capture that is not to be stored. */
  judge(subject: AnySubject, input: { capture: unknown; drift: Drift; secrets: string[] }): Bytes {
    const { report, trace } = subject.analyse(input.capture);
    return jsonBytes(hideSecrets(subject.conclude(report, trace, input.drift), input.secrets));
  },
  compare(subject: AnySubject, { before, after }: { before: Uint8Array; after: Uint8Array }): Bytes {
    return jsonBytes(subject.compare(fromJsonBytes(before), fromJsonBytes(after)));
  },
};

type StepName = keyof typeof STEPS;

export interface Task {
  step: StepName;
  kind: SubjectKind;
  input: unknown;
}

export function perform({ step, input }: Task, subject: AnySubject): unknown {
  return STEPS[step](subject, input as never);
}

export async function runStep<Name extends StepName>(
  step: Name,
  subject: AnySubject,
  input: Parameters<(typeof STEPS)[Name]>[1],
  { load }: Context,
): Promise<ReturnType<(typeof STEPS)[Name]>> {
  const task = { step, kind: subject.kind, input };
  const here = (): unknown => perform(task, subject);
  return (await (load ? load.compute(task, here) : here())) as ReturnType<(typeof STEPS)[Name]>;
}

/** Parses what a step or the store gave, letting other requests in first if it is large. */
export async function decode<T>(json: Uint8Array, { load }: Context): Promise<T> {
  await load?.pace(json.length);
  return fromJsonBytes(json);
}
