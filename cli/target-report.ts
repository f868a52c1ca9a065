import type { AnyResult } from "@/lib/check/provenance";
import type { Refusal, Source } from "@/lib/check/targets/target";
import type { ProblemDetails } from "@/lib/core/problem";
import { type Drift, type DriftStatus, type Finding, isAtLeast } from "@/lib/core/shapes";
import type { ListedFinding } from "@/lib/lock/acceptance";
import { loadSubject, type SubjectKind } from "@/lib/subjects";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { EXIT, type ExitStatus, worstExit } from "./exit";
import type { Options } from "./options";

/** What became of one target. With several targets, `--json` prints a list of these. */
export interface TargetReport {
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

export function isMcpResult(result: AnyResult | null): result is AnyResult & McpResult {
  return result?.kind === "mcp";
}

/** Such a change does not show in the exit status, so the output must lead with it. */
export function isPublishedChange(result: AnyResult | null): boolean {
  return result?.selfReported === true && result.drift.status === "CHANGED";
}

export function failsOn(finding: ListedFinding, { failOn = "high" }: Options): boolean {
  return failOn !== "none" && !finding.acceptedBecause && isAtLeast(finding.severity, failOn);
}

/** Counts the findings that are not accepted, and with `--strict` the failed checks, in the exit status. */
export async function withVerdict(report: TargetReport, options: Options): Promise<TargetReport> {
  const result = report.result && (await restated(report.result, report.findings, options));
  const fails =
    report.findings.some((finding) => failsOn(finding, options)) ||
    (options.strict && result?.checks.some(({ status }) => status === "FAIL"));
  return { ...report, result, exitStatus: fails ? EXIT.failed : report.exitStatus };
}

/** A subject judges its target alone. This adds what the lock file accepts and what the policy denies. */
async function restated(own: AnyResult, findings: ListedFinding[], options: Options): Promise<AnyResult> {
  const keyOf = ({ rule, subject, pointer }: Finding): string => JSON.stringify([rule, subject, pointer]);
  const accepted = new Set(findings.filter(({ acceptedBecause }) => acceptedBecause).map(keyOf));
  const isAccepted = (finding: Finding): boolean => accepted.has(keyOf(finding));
  const { withAccepted } = await loadSubject(own.kind);
  const result = own.findings.some(isAccepted) ? { ...own, ...withAccepted?.(own, isAccepted) } : own;
  if (!options.appliedPolicy || !isMcpResult(result)) return result;
  const violations = findings.filter(({ category }) => category === "policy");
  const open = violations.filter((finding) => !isAccepted(finding));
  return (await import("@/lib/policy/violations")).withViolations(result, violations, open);
}

/** A run in which nothing was checked never passes. */
export function exitOfAll(reports: readonly TargetReport[]): ExitStatus {
  if (reports.every(({ status }) => status === "DISABLED")) return EXIT.usage;
  return worstExit(reports.map(({ exitStatus }) => exitStatus));
}
