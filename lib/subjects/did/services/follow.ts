import { gravestFirst } from "@/lib/core/ranking";
import { HIDDEN, secretsInUrl } from "@/lib/core/secrets";
import { type Check, type DriftStatus, type Finding, isRiskSignal, type Verdict } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { describeChanges, describeFinding } from "@/lib/drift/summary";
import { checkFromFaults, faultsOf, listed, rule } from "../rule";

/** What is kept of the inspection that a service led to. */
export interface Followed {
  kind: "mcp" | "a2a";
  observationId: string | null;
  headline: string;
  drift: DriftStatus;
  /** The changes in words, when it has changed. */
  changes?: string;
  failedChecks: string[];
  seriousRisks: number;
  /** The gravest of those. */
  risks: Finding[];
}

const MAX_RISKS = 50;

const inspection = rule("inspection", "Inspection");

export function followedOf(kind: Followed["kind"], result: Verdict & { observationId?: string }): Followed {
  const risks = gravestFirst(result.findings.filter(isRiskSignal));
  return {
    kind,
    observationId: result.observationId ?? null,
    headline: result.headline,
    drift: result.drift.status,
    changes: result.drift.status === "CHANGED" ? describeChanges(result.drift.changes) : undefined,
    failedChecks: result.checks
      .filter(({ id, status }) => status === "FAIL" && id !== "drift")
      .map(({ label }) => label),
    seriousRisks: risks.length,
    risks: risks.slice(0, MAX_RISKS),
  };
}

/**
 * An endpoint with a UUID or a key's fingerprint in it gets a private inspection, which blanks that part.
 * The document publishes it anyway, so it is restored, unless several parts were hidden.
 */
export function withHiddenPartRestored(text: string, endpoint: URL): string {
  const [part, ...others] = new Set(secretsInUrl(endpoint));
  return part && others.length === 0 ? text.replaceAll(HIDDEN, () => part) : text;
}

/** A service can meet its specification and still need attention. A high risk finding fails it. */
export function inspectionCheck({ changes, failedChecks, seriousRisks, risks: [gravest] }: Followed): Check {
  const faults = faultsOf(
    gravest && `Its inspection has ${plural(seriousRisks, "risk finding")}: ${describeFinding(gravest)}.`,
    failedChecks.length > 0 && `Its inspection fails these checks: ${listed(failedChecks)}.`,
    changes && `Since it was last inspected, ${changes}.`,
  );
  return checkFromFaults(
    inspection,
    gravest?.severity === "high" ? { must: faults } : { should: faults },
    "Its inspection has no failed check and no medium or high risk finding.",
  );
}
