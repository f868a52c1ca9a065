import type { Drift } from "@/lib/core/shapes";
import { type Comparison, driftOf, firstObservation, notComparable, unchanged } from "@/lib/drift/status";
import type { AnySubject } from "@/lib/subjects/subject";
import type { CheckContext } from "./context";
import { type AnyReading, documentOf, openJson, runStep } from "./steps";

/** A complete earlier reading of a target, wherever it is kept. */
export interface EarlierState {
  surfaceHash: string | null;
  /** The SHA-256 of the snapshot's JSON. Where it matches, the snapshot need not be loaded. */
  snapshotHash: string;
  loadSnapshot(): Promise<Uint8Array>;
  /** Has the last word on the changes that were found, as a policy does. */
  amend?(comparison: Comparison): Comparison;
}

type LaterState = Pick<AnyReading, "snapshot" | "surfaceHash" | "incompleteReason">;

/** The one place that decides a drift status, for the service, the command and the library. */
export async function driftBetween(
  subject: AnySubject,
  earlier: EarlierState | null,
  later: LaterState,
  context: Pick<CheckContext, "load">,
): Promise<Drift> {
  if (later.snapshot === null) return notComparable(later.incompleteReason ?? "The reading is partial.");
  if (earlier === null) return firstObservation();
  const { hash, json } = documentOf(later.snapshot);
  if (earlier.snapshotHash === hash) return unchanged();
  const snapshots = { before: await earlier.loadSnapshot(), after: json };
  const compared = await runStep("compare", subject, snapshots, context);
  const comparison = await openJson<Comparison | null>(compared, context);
  if (!comparison) return unchanged();
  return driftOf(earlier.amend?.(comparison) ?? comparison, earlier.surfaceHash === later.surfaceHash);
}
