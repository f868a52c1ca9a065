import type { Drift } from "@/lib/core/shapes";
import { joinPhrases } from "@/lib/core/wording";
import { notComparable } from "@/lib/drift/status";
import { hashDocument } from "@/lib/json/bytes";
import type { AnySubject } from "@/lib/subjects/subject";
import type { Baseline } from "./baseline";
import { driftBetween, type EarlierState } from "./compare";
import { openJson } from "./steps";

/** One side of a comparison. */
export interface Side {
  snapshot: unknown;
  isFromFile: boolean;
}

/** The drift between two complete readings. What a file does not hold is not compared with a live target. */
export async function driftBetweenSides(
  subject: AnySubject,
  before: Side,
  after: Side,
  amend?: EarlierState["amend"],
): Promise<Drift> {
  const narrowed = (side: Side, other: Side): { snapshot: unknown; leftOut: string[] } =>
    other.isFromFile && !side.isFromFile && subject.narrowToFile
      ? subject.narrowToFile(side.snapshot, other.snapshot)
      : { snapshot: side.snapshot, leftOut: [] };
  const [earlier, later] = [narrowed(before, after), narrowed(after, before)];
  const { hash, json } = hashDocument(earlier.snapshot);
  const drift = await driftBetween(
    subject,
    {
      surfaceHash: subject.surfaceHash(earlier.snapshot),
      snapshotHash: hash,
      loadSnapshot: async () => json,
      amend,
    },
    {
      surfaceHash: subject.surfaceHash(later.snapshot),
      snapshot: { value: later.snapshot },
      incompleteReason: null,
    },
    {},
  );
  const leftOut = joinPhrases([...earlier.leftOut, ...later.leftOut]);
  if (leftOut === "" || drift.reason !== null) return drift;
  return { ...drift, reason: `Not compared, because only one side is live: ${leftOut}.` };
}

/** An earlier reading, of the same target or another, as the baseline of a check. */
export function readingBaseline(
  subject: AnySubject,
  before: Side,
  isFromFile: boolean,
  amend?: EarlierState["amend"],
): Baseline {
  return {
    memory: subject.memoryOfPin?.(before.snapshot, undefined),
    async compareAndRecord({ reading, resultWith }) {
      if (reading.snapshot === null) return resultWith(notComparable(reading.incompleteReason ?? ""));
      const after = { snapshot: await openJson(reading.snapshot, {}), isFromFile };
      return resultWith(await driftBetweenSides(subject, before, after, amend));
    },
  };
}
