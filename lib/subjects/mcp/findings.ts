import { cutAfter } from "@/lib/core/ranking";
import { FINDING_SEVERITIES, type Finding } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { LABELS } from "./labels";
import type { Concerns } from "./report";

const MAX_FINDINGS = 1000;

/**
 * Gravest first, and no more than a reader can use. Every subject keeps its gravest finding however many
 * there are, and a last entry stands for what was left out, at the highest severity among it.
 */
export function rankFindings(findings: readonly Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => gravity(b) - gravity(a));
  const { kept, omitted } = cutAfter(sorted, MAX_FINDINGS);
  if (!omitted[0]) return kept;
  const summary: Finding = {
    rule: "findings-omitted",
    category: omitted[0].category,
    severity: omitted[0].severity,
    subject: LABELS.omittedFindings,
    pointer: "",
    excerpt: plural(omitted.length, "more finding"),
    why: "There are too many findings to list. The gravest of each definition is shown.",
    fix: "Fix those that are listed and check again.",
  };
  return [...kept, summary];
}

/** Within a severity, a risk outranks a fault of form. */
function gravity({ severity, category }: Finding): number {
  return 2 * FINDING_SEVERITIES.indexOf(severity) + (category === "conformance" ? 0 : 1);
}

export function countConcerns(findings: readonly Finding[]): Concerns {
  const count = (category: Finding["category"], severity: Finding["severity"]): number =>
    findings.filter((finding) => finding.category === category && finding.severity === severity).length;
  return {
    highRisks: count("risk", "high"),
    mediumRisks: count("risk", "medium"),
    mismatches: count("annotation", "medium"),
    faults: count("conformance", "medium"),
  };
}
