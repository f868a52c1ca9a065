import type { Check, Finding } from "@/lib/core/shapes";
import { clip, joinPhrases, numeral, plural } from "@/lib/core/wording";
import { asString } from "@/lib/json/value";
import { LABELS } from "@/lib/subjects/mcp/labels";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { denialAmong } from "./denials";
import type { Policy } from "./schema";

const VIOLATION = { rule: "policy-violation", category: "policy", severity: "high" } as const;

/** One finding for each tool that the policy denies, and one for a list that costs too much. */
export function findViolations(result: McpResult, policy: Policy, serverNames: readonly string[]): Finding[] {
  const { tools, tokenEstimate, serverInfo } = result;
  const denialOf = denialAmong(tools, policy, { given: serverNames, claimed: asString(serverInfo?.name) });
  const violations = tools.flatMap((tool): Finding | [] => {
    const denial = denialOf(tool);
    if (!denial) return [];
    const { pointer, excerpt, why } = denial;
    const fix = "Remove the tool or its server, or add the tool to the policy's allowTools.";
    return { ...VIOLATION, subject: tool.label, pointer, excerpt: clip(excerpt), why, fix };
  });
  if (policy.maxTokens !== undefined && tokenEstimate > policy.maxTokens)
    violations.push({
      ...VIOLATION,
      subject: LABELS.toolList,
      pointer: "",
      excerpt: `about ${plural(tokenEstimate, "token")}`,
      why: `It costs a model more tokens than the policy allows (maxTokens: ${policy.maxTokens}).`,
      fix: "Offer fewer tools or shorter descriptions, or raise maxTokens.",
    });
  return violations;
}

/** Adds the violations to a result, with a `policy` check. Those that are `open` lead its headline. */
export function withViolations<Result extends McpResult>(
  result: Result,
  violations: readonly Finding[],
  open: readonly Finding[] = violations,
): Result {
  const denied = open.filter(({ subject }) => subject !== LABELS.toolList).length;
  const breach = joinPhrases([
    denied > 0 &&
      `${numeral(denied)} of its ${plural(result.tools.length, "tool")} ${denied === 1 ? "is" : "are"} denied`,
    open.length > denied && "its tool list costs too many tokens",
  ]);
  const sentence = breach && `It breaks your policy: ${breach}.`;
  const bySubject = new Map(violations.map((finding) => [finding.subject, finding]));
  return {
    ...result,
    headline: `${sentence} ${result.headline}`.trim(),
    checks: [
      ...result.checks,
      { id: "policy", label: "Policy", ...policyCheck(result, sentence, violations.length) },
    ],
    findings: [...violations, ...result.findings],
    tools: result.tools.map((tool) => {
      const own = bySubject.get(tool.label);
      return own ? { ...tool, findings: [own, ...tool.findings] } : tool;
    }),
  };
}

function policyCheck(
  result: McpResult,
  breach: string,
  violations: number,
): Pick<Check, "status" | "detail"> {
  if (breach) return { status: "FAIL", detail: breach };
  if (!result.inventoryComplete)
    return {
      status: "SKIP",
      detail: "Not every tool was listed, so the policy could not be checked in full.",
    };
  return violations > 0
    ? {
        status: "WARN",
        detail: `It has ${plural(violations, "accepted violation")}, and no other.`,
      }
    : { status: "PASS", detail: "The policy allows every tool." };
}
