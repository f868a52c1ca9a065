import { gravestFirst } from "@/lib/core/ranking";
import { type Change, type Finding, isRiskSignal } from "@/lib/core/shapes";
import { toChange } from "./changes";

/**
 * The medium and high risk findings of `after` that `before` lacks, gravest first. One that only moved within
 * its subject is not new, and a second copy is. Judge both sides by today's rules, so that a new rule is no change.
 */
export function newRisks(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const known = new Map<string, number>();
  for (const key of before.map(identify)) known.set(key, (known.get(key) ?? 0) + 1);
  return gravestFirst(after).filter((finding) => {
    if (!isRiskSignal(finding)) return false;
    const key = identify(finding);
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}

export function describeRisk({ rule, why }: Finding): string {
  return `New risk finding (${rule}): ${why}`;
}

export function riskChange(risk: Finding): Change {
  const difference = { pointer: risk.pointer, before: undefined, after: risk.excerpt };
  return toChange(risk.subject, difference, { severity: "security", summary: describeRisk(risk) });
}

function identify({ subject, rule, severity, excerpt, decoded }: Finding): string {
  return JSON.stringify([subject, rule, severity, excerpt, decoded]);
}
