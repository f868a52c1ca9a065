import type { Drift } from "@/lib/core/shapes";
import { type Comparison, driftOf, firstObservation, notComparable } from "@/lib/drift/status";
import type { AnySubject } from "@/lib/subjects/subject";
import type { CheckContext } from "./context";
import { type AnyReading, documentOf, openJson, runStep } from "./steps";

/** A complete earlier reading of a target, wherever it is kept. */
export interface EarlierState {
  surfaceHash: string | null;
  /** The SHA-256 of the snapshot's JSON. Where it matches, the snapshot need not be loaded. */
  snapshotHash: string;
  loadSnapshot(): Promise<Uint8Array>;
}

type LaterState = Pick<AnyReading, "snapshot" | "surfaceHash" | "incompleteReason">;

const NO_CHANGES: Comparison = { added: [], removed: [], changed: [], changes: [] };

/** The one place that decides a drift status, for the service, the command and the library. */
export async function driftBetween(
  subject: AnySubject,
  earlier: EarlierState | null,
  later: LaterState,
  context: CheckContext,
): Promise<Drift> {
  if (later.snapshot === null) return notComparable(later.incompleteReason ?? "The reading is partial.");
  if (earlier === null) return firstObservation();
  const { hash, json } = documentOf(later.snapshot);
  const sameSurface = earlier.surfaceHash === later.surfaceHash;
  if (earlier.snapshotHash === hash) return driftOf(NO_CHANGES, sameSurface);
  const snapshots = { before: await earlier.loadSnapshot(), after: json };
  return driftOf(await openJson(await runStep("compare", subject, snapshots, context), context), sameSurface);
}
