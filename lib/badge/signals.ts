import { isRiskSignal, type Verdict } from "@/lib/core/shapes";

/** What a badge needs to know of a stored report. */
export interface Signals {
  /** Risk findings of medium or high severity. */
  risks: number;
  hasHighRisk: boolean;
  hasInvalidSignature: boolean;
}

export function signalsOf({ findings, checks }: Pick<Verdict, "findings" | "checks">): Signals {
  const risks = findings.filter(isRiskSignal);
  return {
    risks: risks.length,
    hasHighRisk: risks.some(({ severity }) => severity === "high"),
    hasInvalidSignature: checks.some(({ id, status }) => id === "signature" && status === "FAIL"),
  };
}
