import { type Check, type Drift, type DriftStatus, isRiskSignal } from "@/lib/core/shapes";
import { joinPhrases, plural } from "@/lib/core/wording";
import type { IdentityReport, IdentityTrace } from "./analyse";
import type { IdentityResult } from "./result";
import { faultsOf, rule } from "./rule";

const DAY_MS = 24 * 3600 * 1000;

const driftRule = rule("drift", "Drift");

const DRIFT_SENTENCES: Record<DriftStatus, string> = {
  FIRST_OBSERVATION: "This is its first observation.",
  UNCHANGED: "Its document is unchanged.",
  EQUIVALENT: "Its document differs in form only.",
  CHANGED: "Its document has changed.",
  NOT_COMPARABLE: "",
};

/** How the headline names a failure of each check that is not about services. */
const FAILURES = {
  resolution: "a resolver would refuse its document",
  document: "its document is malformed",
  keys: "a key cannot be used",
  trust: "DNS contradicts its trust level",
};

export function concludeIdentity(
  report: IdentityReport,
  { checkedAt, followed }: IdentityTrace,
  drift: Drift,
): IdentityResult {
  const daysSince = (time: string): number =>
    Math.max(0, Math.floor((Date.parse(checkedAt) - Date.parse(time)) / DAY_MS));
  return {
    headline: headlineOf(report, drift),
    ...report,
    checks: [...report.checks, driftCheck(drift)],
    keys: report.keys.map((key) => ({
      ...key,
      seenForDays: key.firstSeenAt ? daysSince(key.firstSeenAt) : null,
    })),
    services: report.services.map((service, index) => {
      const led = followed[index];
      const inspection = led ? { kind: led.kind, headline: led.headline, drift: led.drift } : null;
      return { ...service, observationId: led?.observationId ?? null, inspection };
    }),
    drift,
  };
}

function driftCheck({ status, reason, severity, changes }: Drift): Check {
  if (status === "NOT_COMPARABLE") return driftRule.skip(reason ?? "There is nothing to compare with.");
  if (status === "CHANGED")
    return driftRule.warn(
      `${plural(changes.length, "change")} to its document, the gravest rated ${severity}.`,
    );
  return (status === "FIRST_OBSERVATION" ? driftRule.skip : driftRule.pass)(DRIFT_SENTENCES[status]);
}

function headlineOf({ source, keys, services, checks, findings }: IdentityReport, drift: Drift): string {
  const count = (
    test: (service: IdentityReport["services"][number]) => boolean,
    one: string,
    many: string,
  ): string | false => {
    const matching = services.filter(test).length;
    return matching > 0 && `${matching} ${matching === 1 ? one : many}`;
  };
  const risks = findings.filter(isRiskSignal).length;
  const remarks = faultsOf(
    ...Object.entries(FAILURES).map(
      ([id, failure]) => checks.some((check) => check.id === id && check.status === "FAIL") && failure,
    ),
    risks > 0 && `its text has ${plural(risks, "risk finding")}`,
    count(({ status }) => status === "FAIL", "service fails", "services fail"),
    count(({ status }) => status === "WARN", "service needs attention", "services need attention"),
    count(({ link }) => link?.status === "CLAIMED", "endpoint is only claimed", "endpoints are only claimed"),
    count(({ status }) => status === "SKIP", "service was not contacted", "services were not contacted"),
  );
  const opening = `This ${source === "supplied" ? "pasted document" : "DID"} has ${plural(keys.length, "key")} and ${services.length > 0 ? plural(services.length, "service") : "no services"}`;
  const allWell = services.length > 0 ? ", and every service passes its checks" : "";
  const finding = remarks.length > 0 ? `: ${joinPhrases(remarks)}` : allWell;
  return `${opening}${finding}. ${drift.status === "FIRST_OBSERVATION" ? "" : DRIFT_SENTENCES[drift.status]}`.trim();
}
