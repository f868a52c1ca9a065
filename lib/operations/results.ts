import type { EarlierState } from "@/lib/check/compare";
import type { AnyResult, FailedResult, Provenance } from "@/lib/check/provenance";
import { decode } from "@/lib/check/steps";
import { Problem } from "@/lib/core/problem";
import { HIDDEN, hideSecrets, secretsInUrl } from "@/lib/core/secrets";
import type { Drift } from "@/lib/core/shapes";
import type { Bytes } from "@/lib/json/bytes";
import type { FoundObservation } from "@/lib/store/history";
import type { Observation, ObservationDetails, TargetRef } from "@/lib/store/observation";
import { unpack, unpackedSize } from "@/lib/store/packing";
import { loadSubject, SUBJECTS } from "@/lib/subjects";
import { linksOf } from "./links";
import { type Context, requireStore } from "./operation";
import { currentWorkspace } from "./workspace/scope";

export function storedProvenance(ref: TargetRef, observation: Observation, context: Context): Provenance {
  return {
    cached: false,
    private: Boolean(ref.private),
    privateReason: ref.private ? "It is kept in your workspace." : null,
    ...(ref.private && { targetId: ref.private.id, selfReported: ref.private.selfReported }),
    notStoredReason: null,
    kind: ref.kind,
    target: ref.address,
    observedAt: observation.observedAt.toISOString(),
    rulesVersion: observation.rulesVersion,
    observationId: observation.id,
    links: linksOf(context.publicUrl, ref, observation),
  };
}

/** An observation that the caller may read. Another workspace's is as absent as one that never was. */
export async function lookUpObservation(id: string, context: Context): Promise<FoundObservation | null> {
  if (!/^[\da-f]{32}$/.test(id)) return null;
  return requireStore(context).history.find(id, await currentWorkspace(context));
}

export async function findObservation(id: string, context: Context): Promise<FoundObservation> {
  const found = await lookUpObservation(id, context);
  if (!found)
    throw new Problem(
      "NOT_FOUND",
      "There is no observation with that id. It may have been mistyped, cleared since, or kept in a workspace that is not open here.",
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

/** A stored observation as the earlier side of a comparison. Null unless it is complete. */
export function earlierStateOf(
  ref: TargetRef,
  observation: Observation | null,
  context: Context,
): EarlierState | null {
  if (!observation?.snapshotHash) return null;
  const { surfaceHash, snapshotHash } = observation;
  return { surfaceHash, snapshotHash, loadSnapshot: () => storedDocument(ref, snapshotHash, context) };
}

/** The members of a drift that say which observation it was measured from. */
export function previousOf(
  observation: Observation | null,
): Pick<Drift, "previousObservedAt" | "previousInventoryHash" | "previousObservationId"> {
  return {
    previousObservedAt: observation?.observedAt.toISOString() ?? null,
    previousInventoryHash: observation?.inventoryHash ?? null,
    previousObservationId: observation?.id ?? null,
  };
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
  const result = (await loadSubject(target.kind)).conclude(report, details.trace, details.drift);
  return { ...hideSecrets(result, redirectSecrets(target, result)), ...provenance };
}

/** Release 0.1.0 stored a redirect's URL whole, even with a token in it. */
function redirectSecrets({ kind }: TargetRef, result: Record<string, unknown>): string[] {
  const finalUrl = URL.parse(String(result[SUBJECTS[kind].finalUrlMember ?? ""]));
  return finalUrl && !finalUrl.href.includes(HIDDEN) ? secretsInUrl(finalUrl) : [];
}
