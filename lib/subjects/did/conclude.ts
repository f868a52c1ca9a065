import { gravestFirst } from "@/lib/core/ranking";
import { type Check, type Drift, type DriftStatus, type Finding, isRiskSignal } from "@/lib/core/shapes";
import { joinPhrases, plural } from "@/lib/core/wording";
import { adviceFor, describeChanges } from "@/lib/drift/summary";
import type { IdentityReport, IdentityTrace } from "./analyse";
import { servicesCheck } from "./checks";
import { statusOf } from "./judge-service";
import { type IdentityResult, wasNotContacted } from "./result";
import { describeDidFinding, serviceName } from "./risk";
import { faultsOf, rule } from "./rule";

const DAY_MS = 24 * 3600 * 1000;

const driftRule = rule("drift", "Drift");

const DRIFT_SENTENCES: Record<Exclude<DriftStatus, "CHANGED">, string> = {
  FIRST_OBSERVATION: "This is its first observation.",
  UNCHANGED: "Its document is unchanged.",
  EQUIVALENT: "Its document differs in form only.",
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
    headline: headlineOf(report, drift, followed),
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

/** A service's inspection fails only through a high finding, so it warns once each of those is accepted. */
export function withAccepted(
  result: IdentityResult,
  isAccepted: (finding: Finding) => boolean,
): IdentityResult {
  const findings = result.findings.filter((finding) => !isAccepted(finding));
  const services = result.services.map((service) => {
    if (findings.some(({ pointer, severity }) => pointer === service.pointer && severity === "high"))
      return service;
    const checks = service.checks.map(
      (check): Check =>
        check.id === "inspection" && check.status === "FAIL"
          ? { ...check, status: "WARN", detail: `${check.detail} That was accepted.` }
          : check,
    );
    return { ...service, checks, status: statusOf(checks, wasNotContacted(service)) };
  });
  const checks = result.checks.map((check) =>
    check.id === "services" ? servicesCheck(services, result.did) : check,
  );
  const restated = { ...result, services, checks };
  return { ...restated, headline: headlineOf({ ...restated, findings }, result.drift, []) };
}

function driftSentence({ status, changes }: Drift): string {
  return status === "CHANGED" ? `Its document has ${describeChanges(changes)}.` : DRIFT_SENTENCES[status];
}

function driftCheck(drift: Drift): Check {
  const { status, reason } = drift;
  if (status === "NOT_COMPARABLE") return driftRule.skip(reason ?? "There is nothing to compare with.");
  if (status === "CHANGED") return driftRule.warn(driftSentence(drift));
  return (status === "FIRST_OBSERVATION" ? driftRule.skip : driftRule.pass)(driftSentence(drift));
}

/** A risk finding comes first, whether it is in the document or in what a service offers. */
function headlineOf(report: IdentityReport, drift: Drift, followed: IdentityTrace["followed"]): string {
  const changed = followed.findIndex((inspection) => inspection?.changes);
  const service = report.services[changed];
  const stability = drift.status !== "FIRST_OBSERVATION" && driftSentence(drift);
  return faultsOf(
    riskSentence(report.findings),
    overview(report),
    stability,
    service && `Since the last check, ${serviceName(service.id)} has ${followed[changed]?.changes}.`,
  ).join(" ");
}

function riskSentence(findings: Finding[]): string | null {
  const [gravest, ...others] = gravestFirst(findings.filter(isRiskSignal));
  if (!gravest) return null;
  const more = others.length > 0 ? ` (and ${plural(others.length, "more finding")})` : "";
  return `${adviceFor(gravest.severity === "high")}: ${describeDidFinding(gravest)}${more}.`;
}

function overview({ source, keys, services, checks }: IdentityReport): string {
  const count = (
    test: (service: IdentityReport["services"][number]) => boolean,
    one: string,
    many: string,
  ): string | false => {
    const matching = services.filter(test).length;
    return matching > 0 && `${matching} ${matching === 1 ? one : many}`;
  };
  const remarks = faultsOf(
    ...Object.entries(FAILURES).map(
      ([id, failure]) => checks.some((check) => check.id === id && check.status === "FAIL") && failure,
    ),
    count(({ status }) => status === "FAIL", "service fails", "services fail"),
    count(({ status }) => status === "WARN", "service needs attention", "services need attention"),
    count(({ link }) => link?.status === "CLAIMED", "endpoint is only claimed", "endpoints are only claimed"),
    count(wasNotContacted, "service was not contacted", "services were not contacted"),
  );
  const opening = `This ${source === "supplied" ? "pasted document" : "DID"} has ${plural(keys.length, "key")} and ${services.length > 0 ? plural(services.length, "service") : "no services"}`;
  const allWell = services.length > 0 ? ", and every service passes its checks" : "";
  const finding = remarks.length > 0 ? `: ${joinPhrases(remarks)}` : allWell;
  return `${opening}${finding}.`;
}
