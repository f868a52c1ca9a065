import type { FindingSeverity } from "@/lib/core/shapes";
import type { Span } from "@/lib/text/span";
import { RULES_BY_ID, type RuleId } from "./rules";

/** One rule's match within one string. */
export interface Signal extends Span {
  rule: RuleId;
  /** Where the evidence is weaker than the rule's own severity needs. */
  severity?: FindingSeverity;
  pattern?: string;
  decoded?: string;
  /** A sentence to add to the rule's reason. */
  note?: string;
}

export const CITED = {
  severity: "low",
  note: "It seems to quote this rather than ask for it, but a model still reads it.",
} as const;

export function severityOf({ rule, severity }: Signal): FindingSeverity {
  return severity ?? RULES_BY_ID[rule].severity;
}
