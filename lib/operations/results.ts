import { Problem } from "@/lib/core/problem";
import type { Drift, Verdict } from "@/lib/core/shapes";
import type { History } from "@/lib/store/history";
import type { Observation, TargetRef } from "@/lib/store/observation";
import { linksOf } from "./links";
import { type Context, requireStore } from "./operation";
import type { AnyResult, FailedResult, Provenance } from "./provenance";
import type { AnyReading } from "./record";
import { loadSubject, type SubjectOf } from "./subjects";

const PUBLIC = { cached: false, private: false, privateReason: null, notStoredReason: null };

export function unstoredResult<Result extends Verdict>(
  subject: SubjectOf<Result>,
  reading: AnyReading,
  drift: Drift,
  context: Context,
  about: Pick<Provenance, "target"> & Partial<Pick<Provenance, "privateReason" | "notStoredReason">>,
): Result & Provenance {
  return {
    ...subject.conclude(reading.report, reading.trace, drift),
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

export async function findObservation(
  id: string,
  context: Context,
): Promise<NonNullable<Awaited<ReturnType<History["find"]>>>> {
  const found = /^[\da-f]{32}$/.test(id) ? await requireStore(context).history.find(id) : null;
  if (!found)
    throw new Problem(
      "NOT_FOUND",
      "There is no observation with that id. It may have been mistyped, or cleared since.",
    );
  return found;
}

/** A stored result, as it was judged at the time. */
export async function storedResult(id: string, context: Context): Promise<AnyResult> {
  const { target, observation, details } = await findObservation(id, context);
  const provenance = storedProvenance(target, observation, context);
  const { headline, problem } = observation.summary;
  if (problem) {
    const verdict = { headline, checks: [], findings: [], limitations: [], drift: details.drift };
    return { ...verdict, ...provenance, status: "FAILED", problem } satisfies FailedResult as AnyResult;
  }
  const report = await requireStore(context).history.document(target, observation.reportHash ?? "");
  return {
    ...(await loadSubject(target.kind)).conclude(report, details.trace, details.drift),
    ...provenance,
  };
}
