import type { AnyResult } from "@/lib/check/provenance";
import type { Refusal, Source } from "@/lib/check/targets/target";
import type { ProblemDetails } from "@/lib/core/problem";
import { type Drift, type DriftStatus, isAtLeast } from "@/lib/core/shapes";
import type { ListedFinding } from "@/lib/lock/acceptance";
import type { SubjectKind } from "@/lib/subjects";
import { EXIT, type ExitStatus, worstExit } from "./exit";
import type { Options } from "./options";

/** What became of one target. With several targets, `--json` prints a list of these. */
export interface Outcome {
  kind: SubjectKind;
  name: string;
  source: Source | null;
  /** For a configuration's server: the file that lists it first, and the clients that use it. */
  file?: string;
  clients?: string[];
  /** From `scan`: how it stands against the lock file. */
  pin?: DriftStatus | "NOT_PINNED" | "MOVED";
  status: "INSPECTED" | "PINNED" | "AUTH_REQUIRED" | "PARTIAL" | DriftStatus | Refusal["status"];
  exitStatus: ExitStatus;
  /** Why it was not read, or not read whole. */
  reason: string | null;
  problem: ProblemDetails | null;
  /** Against its pin. */
  drift: Drift | null;
  findings: ListedFinding[];
  result: AnyResult | null;
}

export function failsOn(finding: ListedFinding, { failOn }: Options): boolean {
  return failOn !== "none" && !finding.acceptedBecause && isAtLeast(finding.severity, failOn);
}

/** Brings the findings, and with `--strict` the checks, to bear on the exit status. */
export function withThreshold(outcome: Outcome, options: Options): Outcome {
  const fails =
    outcome.findings.some((finding) => failsOn(finding, options)) ||
    (options.strict && outcome.result?.checks.some(({ status }) => status === "FAIL"));
  return fails ? { ...outcome, exitStatus: EXIT.failed } : outcome;
}

/** A run in which nothing was checked never passes. */
export function exitOfAll(outcomes: readonly Outcome[]): ExitStatus {
  if (outcomes.every(({ status }) => status === "DISABLED")) return EXIT.usage;
  return worstExit(outcomes.map(({ exitStatus }) => exitStatus));
}
