import { gravestFirst } from "@/lib/core/ranking";
import { canonicalSha256 } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import type { Reading } from "@/lib/subjects/subject";
import { baselineOf } from "./baseline";
import type { A2aCapture } from "./capture";
import { describeCard } from "./card/describe";
import { runChecks } from "./checks/run";
import type { A2aResult } from "./result";
import { riskFindings } from "./risk";
import { withoutSignatureBytes } from "./signature/strip-bytes";
import { verifySignatures } from "./signature/verify";
import type { A2aSnapshot } from "./snapshot";

/** A server that signs on every request sends new bytes each time, so what depends on them goes here. */
export interface A2aTrace extends Pick<A2aResult, "cardSha256" | "canonicalSha256" | "attempts" | "tls"> {
  servedSignatures: Json;
}

export type A2aReport = Omit<A2aResult, keyof A2aTrace | "headline" | "limitations" | "drift">;

const MAX_FINDINGS = 500;

export function analyseCard(capture: A2aCapture): Reading<A2aSnapshot, A2aReport, A2aTrace> {
  const { card, cardSha256, delivery } = capture;
  const cardUrl = delivery && new URL(delivery.cardUrl);
  const described = describeCard(card, cardUrl?.origin ?? null);
  const signatures = verifySignatures(capture, described);
  const { checks, findings } = runChecks({ ...described, capture, cardUrl, signatures });
  const risks = riskFindings(withoutSignatureBytes(card));
  const baseline = baselineOf(capture, signatures);
  return {
    status: "INSPECTED",
    ...baseline,
    count: described.skills.length,
    report: {
      checks,
      findings: gravestFirst([...risks, ...findings]).slice(0, MAX_FINDINGS),
      url: delivery?.asked ?? null,
      cardUrl: delivery?.cardUrl ?? null,
      surfaceHash: baseline.surfaceHash,
      ...described,
      signatures,
      card: card.signatures ? { ...card, signatures: [] } : card,
    },
    trace: {
      cardSha256,
      canonicalSha256: canonicalSha256(card),
      attempts: delivery?.attempts ?? [],
      tls: delivery?.tls ?? null,
      servedSignatures: card.signatures ?? null,
    },
  };
}
