import { worstFirst } from "@/lib/core/ranking";
import { CHANGE_SEVERITIES, type Change, type ChangeSeverity, type Drift } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";

export interface Comparison {
  added: string[];
  removed: string[];
  changed: string[];
  /** Empty only when the two snapshots are the same. */
  changes: Change[];
  /** Set when an older release made one snapshot: says what it lacks. The two hashes then cover different things. */
  notCovered?: string;
  /** Set when part of the earlier snapshot could not be looked for. */
  incompleteReason?: string;
}

const NO_DRIFT: Omit<Drift, "status"> = {
  added: [],
  removed: [],
  changed: [],
  severity: null,
  changes: [],
  previousObservedAt: null,
  previousInventoryHash: null,
  previousObservationId: null,
  lastChangedAt: null,
  reason: null,
};

export function firstObservation(): Drift {
  return { status: "FIRST_OBSERVATION", ...NO_DRIFT };
}

export function unchanged(): Drift {
  return { status: "UNCHANGED", ...NO_DRIFT };
}

export function notComparable(reason: string): Drift {
  return { status: "NOT_COMPARABLE", ...NO_DRIFT, reason };
}

export function highestSeverity(changes: readonly Change[]): ChangeSeverity | null {
  return CHANGE_SEVERITIES.findLast((level) => changes.some((change) => change.severity === level)) ?? null;
}

/** Differing fingerprints (`sameSurface` false) are never UNCHANGED, even if the comparison found nothing. */
export function driftOf(comparison: Comparison, sameSurface: boolean): Drift {
  const { notCovered, incompleteReason, ...found } = comparison;
  const reason = notCovered ?? incompleteReason ?? null;
  const severity = highestSeverity(found.changes);
  const isSame = severity === null && found.added.length + found.removed.length + found.changed.length === 0;
  if (incompleteReason && (isSame || severity === "cosmetic")) return notComparable(incompleteReason);
  if (isSame && (sameSurface || notCovered)) return { ...unchanged(), reason };
  const status = severity === "cosmetic" ? "EQUIVALENT" : "CHANGED";
  return { status, ...NO_DRIFT, ...found, severity: severity ?? "review", reason };
}

/** The worst changes as lines of plain text, for an alert or a feed. */
export function changeLines(changes: readonly Change[], most: number): string[] {
  const lines = worstFirst(changes)
    .slice(0, most)
    .map(({ severity, subject, summary }) =>
      `[${severity}] ${clip(subject, 60)}: ${clip(summary, 200)}`.replace(/\s+/g, " "),
    );
  return changes.length > most ? [...lines, `and ${changes.length - most} more`] : lines;
}
