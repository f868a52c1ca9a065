import { HIDDEN, secretsInUrl } from "@/lib/core/secrets";
import { type Check, type DriftStatus, isRiskSignal, type Verdict } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { faultsOf, listed, outcome, rule } from "../rule";

/** What is kept of the inspection that a service led to. */
export interface Followed {
  kind: "mcp" | "a2a";
  observationId: string | null;
  headline: string;
  drift: DriftStatus;
  failedChecks: string[];
  seriousRisks: number;
}

const inspection = rule("inspection", "Inspection");

export function followedOf(kind: Followed["kind"], result: Verdict & { observationId?: string }): Followed {
  return {
    kind,
    observationId: result.observationId ?? null,
    headline: result.headline,
    drift: result.drift.status,
    failedChecks: result.checks
      .filter(({ id, status }) => status === "FAIL" && id !== "drift")
      .map(({ label }) => label),
    seriousRisks: result.findings.filter(isRiskSignal).length,
  };
}

/**
 * An endpoint with a UUID or a key's fingerprint in it gets a private inspection, which blanks that part.
 * The document publishes it anyway, so it is put back, unless several parts were blanked alike.
 */
export function unblanked(text: string, endpoint: URL): string {
  const [part, ...others] = new Set(secretsInUrl(endpoint));
  return part && others.length === 0 ? text.replaceAll(HIDDEN, () => part) : text;
}

/** A service can meet its specification and still need attention. */
export function inspectionCheck({ drift, failedChecks, seriousRisks }: Followed): Check {
  const should = faultsOf(
    seriousRisks > 0 &&
      `Its inspection has ${plural(seriousRisks, "risk finding")} of medium or high severity.`,
    failedChecks.length > 0 && `Its inspection fails these checks: ${listed(failedChecks)}.`,
    drift === "CHANGED" && "It has changed since it was last inspected.",
  );
  return outcome(
    inspection,
    { should },
    "Its inspection has no failed check and no medium or high risk finding.",
  );
}
