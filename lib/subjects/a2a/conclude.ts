import { type Check, type Drift, type Finding, isRiskSignal } from "@/lib/core/shapes";
import { joinPhrases, plural } from "@/lib/core/wording";
import { describeChanges } from "@/lib/drift/summary";
import type { A2aReport, A2aTrace } from "./analyse";
import { RULES } from "./checks/rules";
import { isAnotherAddressCard } from "./host-card";
import type { A2aResult, CardSignature } from "./result";
import { strongestOf } from "./signature/strongest";

const LIMITATIONS = [
  "A signature shows who signed the card, not that the agent behaves as described.",
  "The interfaces were not contacted, so nothing here shows that they answer or that they enforce the declared login.",
  "Only the public card was read. An extended card, or the card served to another client, may differ.",
  "The risk rules match known patterns in text. A card without findings can still mislead a model.",
];

const UNSIGNED_REQUIREMENTS =
  "The official SDKs sign no requirement that lacks a scope, and at times no scheme. If one was removed after signing, the signature cannot show it.";

const ANOTHER_ADDRESS =
  "Warning: no card was found at this address, so what follows is another address's card, from the host's root. ";

export function concludeCard(
  report: A2aReport,
  { servedSignatures, ...trace }: A2aTrace,
  drift: Drift,
): A2aResult {
  const card = servedSignatures ? { ...report.card, signatures: servedSignatures } : report.card;
  const mayBeSdk = report.signatures.some(({ matchingForms }) => matchingForms.includes("sdk"));
  const limitations = mayBeSdk ? [...LIMITATIONS, UNSIGNED_REQUIREMENTS] : LIMITATIONS;
  const foundAt = trace.attempts.at(-1)?.url;
  const isSubstitute = report.url && foundAt && isAnotherAddressCard(report.url, foundAt, report.interfaces);
  const headline = `${isSubstitute ? ANOTHER_ADDRESS : ""}${headlineOf(report, drift)}`;
  return { headline, ...report, ...trace, card, limitations, drift };
}

/** A check of a card fails only through a finding, so none fails once every such finding is accepted. */
export function withAccepted(result: A2aResult, isAccepted: (finding: Finding) => boolean): A2aResult {
  const findings = result.findings.filter((finding) => !isAccepted(finding));
  const stillFails = findings.some(({ rule }) => RULES[rule as keyof typeof RULES]?.[0] === "FAIL");
  const checks = result.checks.map(
    (check): Check =>
      check.status === "FAIL" && !stillFails
        ? { ...check, status: "WARN", detail: `${check.detail} That was accepted.` }
        : check,
  );
  const warning = result.headline.startsWith(ANOTHER_ADDRESS) ? ANOTHER_ADDRESS : "";
  return { ...result, checks, headline: warning + headlineOf({ ...result, checks, findings }, result.drift) };
}

/** Of the card's text it holds only plain names, since prose could otherwise pass for part of the verdict. */
function headlineOf(report: A2aReport, drift: Drift): string {
  const { specVersion, skills, signatures, checks, findings } = report;
  const version = specVersion === "unknown" ? "card of no known A2A version" : `A2A ${specVersion} card`;
  const failed = checks
    .filter(({ id, status }) => status === "FAIL" && id !== "signature")
    .map(({ id }) => id);
  const risks = findings.filter(isRiskSignal);
  const clauses = [
    signatureClause(signatures),
    risks.length > 0 && `has ${plural(risks.length, "risk finding")}`,
    failed.length > 0 && `fails the ${joinPhrases(failed)} ${failed.length === 1 ? "check" : "checks"}`,
  ];
  const change =
    drift.status === "CHANGED" ? ` Since the last check, it has ${describeChanges(drift.changes)}.` : "";
  return `This ${version} with ${plural(skills.length, "skill")} ${joinPhrases(clauses)}.${change}`;
}

function signatureClause(signatures: CardSignature[]): string {
  const strongest = strongestOf(signatures);
  if (strongest?.tiedToOrigin) {
    const isPartial = strongest.unsignedCriticalFields.length > 0;
    return isPartial
      ? "is signed by its origin only in part, leaving an endpoint or security field unsigned"
      : "is signed by a key from its own origin";
  }
  if (signatures.some(({ status }) => status === "INVALID")) return "has an invalid signature";
  if (strongest) return "is signed by a key that nothing ties to its origin";
  return signatures.length > 0 ? "has a signature that could not be verified" : "is unsigned";
}
