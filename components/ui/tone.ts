import { CircleCheck, CircleMinus, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type {
  ChangeSeverity,
  CheckStatus,
  Drift,
  DriftStatus,
  FindingSeverity,
  Verdict,
} from "@/lib/core/shapes";

export type Tone = "pass" | "warn" | "fail" | "info" | "neutral";

/** A state as it is shown: always a word and an icon as well as a colour. */
export interface Look {
  tone: Tone;
  word: string;
}

export const TONES: Record<Tone, { icon: LucideIcon; text: string; soft: string; border: string }> = {
  pass: { icon: CircleCheck, text: "text-pass", soft: "bg-pass-soft", border: "border-pass/30" },
  warn: { icon: TriangleAlert, text: "text-warn", soft: "bg-warn-soft", border: "border-warn/30" },
  fail: { icon: CircleX, text: "text-fail", soft: "bg-fail-soft", border: "border-fail/30" },
  info: { icon: Info, text: "text-accent", soft: "bg-accent-soft", border: "border-accent/30" },
  neutral: { icon: CircleMinus, text: "text-muted", soft: "bg-sunken", border: "border-line" },
};

export const CHECK_LOOKS: Record<CheckStatus, Look> = {
  PASS: { tone: "pass", word: "Pass" },
  WARN: { tone: "warn", word: "Warn" },
  FAIL: { tone: "fail", word: "Fail" },
  SKIP: { tone: "neutral", word: "Skipped" },
};

export const FINDING_LOOKS: Record<FindingSeverity, Look> = {
  high: { tone: "fail", word: "High" },
  medium: { tone: "warn", word: "Medium" },
  low: { tone: "info", word: "Low" },
  info: { tone: "neutral", word: "Note" },
};

export const CHANGE_LOOKS: Record<ChangeSeverity, Look> = {
  security: { tone: "fail", word: "Security" },
  breaking: { tone: "warn", word: "Breaking" },
  review: { tone: "info", word: "Review" },
  cosmetic: { tone: "neutral", word: "Cosmetic" },
};

export const DRIFT_LOOKS: Record<DriftStatus, Look> = {
  FIRST_OBSERVATION: { tone: "info", word: "First seen" },
  UNCHANGED: { tone: "pass", word: "Unchanged" },
  EQUIVALENT: { tone: "pass", word: "Equivalent" },
  CHANGED: { tone: "warn", word: "Changed" },
  NOT_COMPARABLE: { tone: "neutral", word: "Not comparable" },
};

export function toneOfDrift({ status, severity }: Pick<Drift, "status" | "severity">): Tone {
  return severity === "security" ? "fail" : DRIFT_LOOKS[status].tone;
}

/** The worst thing that a result holds. It is never green: finding nothing proves nothing. */
export function toneOf({ checks, findings, drift }: Verdict): Tone {
  const tones = new Set([
    ...checks.map((check) => CHECK_LOOKS[check.status].tone),
    ...findings.map((finding) => FINDING_LOOKS[finding.severity].tone),
    toneOfDrift(drift),
  ]);
  if (tones.has("fail")) return "fail";
  return tones.has("warn") ? "warn" : "info";
}
