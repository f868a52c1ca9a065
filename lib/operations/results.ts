import { Problem } from "@/lib/core/problem";
import type { Drift, Verdict } from "@/lib/core/shapes";
import type { FoundObservation } from "@/lib/store/history";
import type { Observation, ObservationDetails, TargetRef } from "@/lib/store/observation";
import { type Bytes, unpack, unpackedSize } from "@/lib/store/packing";
import { linksOf } from "./links";
import { type Context, requireStore } from "./operation";
import type { AnyResult, FailedResult, Provenance } from "./provenance";
import type { AnyReading } from "./record";
import { decode } from "./steps";
import { type AnySubject, loadSubject, type SubjectOf } from "./subjects";

const PUBLIC = { cached: false, private: false, privateReason: null, notStoredReason: null };

type Unstored = Pick<Provenance, "target"> & Partial<Pick<Provenance, "privateReason" | "notStoredReason">>;

export function unstoredResult<Result extends Verdict>(
  subject: SubjectOf<Result>,
  { report, trace }: Pick<AnyReading, "report" | "trace">,
  drift: Drift,
  context: Context,
  about: Unstored,
): Result & Provenance {
  return { ...subject.conclude(report, trace, drift), ...unstoredProvenance(subject, context, about) };
}

export function unstoredProvenance(subject: AnySubject, context: Context, about: Unstored): Provenance {
  return {
    ...PUBLIC,
    ...about,
    kind: subject.kind,
    observedAt: context.now().toISOString(),
    rulesVersion: subject.rulesVersion,
    private: Boolean(about.privateReason),
    links: null,
  };
}

export function storedProvenance(ref: TargetRef, observation: Observation, context: Context): Provenance {
  return {
    ...PUBLIC,
    kind: ref.kind,
    target: ref.address,
    observedAt: observation.observedAt.toISOString(),
    rulesVersion: observation.rulesVersion,
    observationId: observation.id,
    links: linksOf(context.publicUrl, ref, observation),
  };
}

export async function findObservation(id: string, context: Context): Promise<FoundObservation> {
  const found = /^[\da-f]{32}$/.test(id) ? await requireStore(context).history.find(id) : null;
  if (!found)
    throw new Problem(
      "NOT_FOUND",
      "There is no observation with that id. It may have been mistyped, or cleared since.",
    );
  return found;
}

export async function detailsOf(found: FoundObservation, context: Context): Promise<ObservationDetails> {
  return decode(await unpackWithin(found.packedDetails, context), context);
}

/** The JSON of a stored report or snapshot. */
export async function storedDocument(target: TargetRef, hash: string, context: Context): Promise<Bytes> {
  return unpackWithin(await requireStore(context).history.packedDocument(target, hash), context);
}

function unpackWithin(packed: Uint8Array, { load }: Context): Promise<Bytes> {
  load?.hold(unpackedSize(packed));
  return unpack(packed);
}

/** A stored result, as it was judged at the time. */
export async function storedResult(id: string, context: Context): Promise<AnyResult> {
  const found = await findObservation(id, context);
  const { target, observation } = found;
  const details = await detailsOf(found, context);
  const provenance = storedProvenance(target, observation, context);
  const { headline, problem } = observation.summary;
  if (problem) {
    const verdict = { headline, checks: [], findings: [], limitations: [], drift: details.drift };
    return { ...verdict, ...provenance, status: "FAILED", problem } satisfies FailedResult as AnyResult;
  }
  const report = await decode(await storedDocument(target, observation.reportHash ?? "", context), context);
  return {
    ...(await loadSubject(target.kind)).conclude(report, details.trace, details.drift),
    ...provenance,
  };
}
