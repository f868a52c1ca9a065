import type { Drift } from "@/lib/core/shapes";
import { driftOf, firstObservation, notComparable } from "@/lib/drift/status";
import type { HashedDocument, Observation, TargetRef } from "@/lib/store/observation";
import type { Comparison } from "@/lib/subjects/subject";
import type { Context } from "./operation";
import { storedDocument } from "./results";
import { decode, runStep } from "./steps";
import type { AnySubject } from "./subjects";

interface Compared {
  /** Null for a reading that is partial or behind a login. */
  snapshot: HashedDocument | null;
  surfaceHash: string | null;
  incompleteReason: string | null;
}

const NO_CHANGES: Comparison = { added: [], removed: [], changed: [], changes: [] };

/** The drift from a stored observation of `ref` to a later state. */
export async function driftSince(
  subject: AnySubject,
  ref: TargetRef,
  baseline: Observation | null,
  later: Compared,
  context: Context,
): Promise<Drift> {
  const previous = baseline && {
    previousObservedAt: baseline.observedAt.toISOString(),
    previousInventoryHash: baseline.inventoryHash,
    previousObservationId: baseline.id,
  };
  if (later.snapshot === null)
    return { ...notComparable(later.incompleteReason ?? "The reading is partial."), ...previous };
  if (!baseline?.snapshotHash) return firstObservation();
  let comparison = NO_CHANGES;
  if (baseline.snapshotHash !== later.snapshot.hash) {
    const before = await storedDocument(ref, baseline.snapshotHash, context);
    const compared = await runStep("compare", subject, { before, after: later.snapshot.json }, context);
    comparison = await decode(compared, context);
  }
  return { ...driftOf(comparison, baseline.surfaceHash === later.surfaceHash), ...previous };
}
