import { plural } from "@/lib/core/wording";
import type { Concerns } from "../report";

const AND = new Intl.ListFormat("en-GB");

/** "a, b and c", of the phrases that apply. */
export function joinPhrases(phrases: readonly (string | false)[]): string {
  return AND.format(phrases.filter((phrase) => phrase !== false));
}

/** What bears on trust, as noun phrases; empty when nothing does. */
export function describeWarnings({ highRisks, mediumRisks, mismatches }: Concerns): string {
  return joinPhrases([
    highRisks > 0 && plural(highRisks, "high-severity risk signal"),
    mediumRisks > 0 && plural(mediumRisks, "medium-severity risk signal"),
    mismatches > 0 && plural(mismatches, "doubtful read-only claim"),
  ]);
}
