import type { Drift } from "@/lib/core/shapes";
import { driftOf, firstObservation, notComparable } from "@/lib/inspection/drift";
import type { Observation, TargetRef } from "@/lib/store/observation";
import { type Context, requireStore } from "./operation";
import type { AnySubject } from "./subjects";

export interface Compared {
  /** Null for a reading that is partial or behind a login. */
  snapshotHash: string | null;
  snapshot: unknown;
  surfaceHash: string | null;
  incompleteReason: string | null;
}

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
  if (later.snapshotHash === null)
    return { ...notComparable(later.incompleteReason ?? "The reading is partial."), ...previous };
  if (!baseline?.snapshotHash) return firstObservation();
  const comparison =
    baseline.snapshotHash === later.snapshotHash
      ? { added: [], removed: [], changed: [], changes: [] }
      : subject.compare(
          await requireStore(context).history.document(ref, baseline.snapshotHash),
          later.snapshot,
        );
  return { ...driftOf(comparison, baseline.surfaceHash === later.surfaceHash), ...previous };
}
