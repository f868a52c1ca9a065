import { joinPhrases, plural } from "@/lib/core/wording";
import type { Concerns } from "../report";

/** What bears on trust, as noun phrases; empty when nothing does. */
export function describeWarnings({ highRisks, mediumRisks, mismatches }: Concerns): string {
  return joinPhrases([
    highRisks > 0 && plural(highRisks, "high-severity risk signal"),
    mediumRisks > 0 && plural(mediumRisks, "medium-severity risk signal"),
    mismatches > 0 && plural(mismatches, "doubtful read-only claim"),
  ]);
}
