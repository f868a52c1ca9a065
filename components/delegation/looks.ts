import type { Look } from "@/components/ui/tone";
import type { ChainStatus, ConstraintRuling } from "@/lib/delegation/result";

export const STATUS_LOOKS: Record<ChainStatus, Look> = {
  VALID: { tone: "pass", word: "Valid" },
  INVALID: { tone: "fail", word: "Invalid" },
  INDETERMINATE: { tone: "warn", word: "Indeterminate" },
  MALFORMED: { tone: "fail", word: "Malformed" },
};

export const RULING_LOOKS: Record<ConstraintRuling["outcome"], Look> = {
  MET: { tone: "pass", word: "Met" },
  VIOLATED: { tone: "fail", word: "Not met" },
  NOT_EVALUATED: { tone: "warn", word: "Not evaluated" },
  ENFORCED_BY_CALLER: { tone: "info", word: "Left to you" },
};
