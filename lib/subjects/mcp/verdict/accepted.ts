import type { Check, Finding } from "@/lib/core/shapes";
import { countConcerns } from "../findings";
import type { McpResult } from "../result";
import { headlineOf } from "./headline";

export function withAccepted(result: McpResult, isAccepted: (finding: Finding) => boolean): McpResult {
  const open = result.findings.filter((finding) => !isAccepted(finding));
  const concerns = countConcerns(open);
  const excused = (check: Check): Check =>
    check.id === "inventory" && check.status === "FAIL" && concerns.highRisks === 0
      ? { ...check, status: "WARN", detail: `${check.detail} Every high risk finding was accepted.` }
      : check;
  return {
    ...result,
    headline: headlineOf({ ...result, findings: open }, concerns, result.findings.length - open.length),
    checks: result.checks.map(excused),
  };
}
