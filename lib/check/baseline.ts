import type { Drift, Verdict } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import type { Json } from "@/lib/json/value";
import type { EarlierState } from "./compare";
import type { Provenance } from "./provenance";
import type { AnyReading } from "./steps";

/** A capture that has been analysed, and waits for its drift. */
export interface Analysis<Result extends Verdict> {
  reading: AnyReading;
  /** The drift from an earlier state. Null stands for a target that was never read whole. */
  compareWith(earlier: EarlierState | null): Promise<Drift>;
  resultWith(drift: Drift): Result & Provenance;
}

/** What a check is compared with: a stored history, a pin in a lock file, or nothing. */
export interface Baseline {
  /** What the earlier reading left for this capture, such as where an agent card was found. */
  memory?: Json;
  /** For a baseline elsewhere that does its own analysis. The secrets are not yet blanked in the capture. */
  onCapture?(capture: unknown, secrets: string[]): void;
  /** Compares the analysis with the earlier state and, if this baseline keeps a history, records it. */
  compareAndRecord<Result extends Verdict>(analysis: Analysis<Result>): Promise<Result & Provenance>;
}

/** For a check with nothing to compare with. `reason` becomes the reason of its NOT_COMPARABLE drift. */
export function noBaseline(reason: string): Baseline {
  return {
    compareAndRecord: async ({ reading, resultWith }) =>
      resultWith(notComparable(reading.incompleteReason ?? reason)),
  };
}

/** For a first try with a token that can be refreshed: the server's refusal is not recorded. */
export function unlessRefused(baseline: Baseline): Baseline {
  const refused = noBaseline("The server refused the token.");
  return {
    ...baseline,
    compareAndRecord: (analysis) =>
      (analysis.reading.status === "AUTH_REQUIRED" ? refused : baseline).compareAndRecord(analysis),
  };
}
