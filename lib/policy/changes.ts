import { worstFirst } from "@/lib/core/ranking";
import { CHANGE_SEVERITIES, type Change, type ChangeSeverity, type Drift } from "@/lib/core/shapes";
import { OMITTED_CHANGES } from "@/lib/drift/changes";
import type { Comparison } from "@/lib/drift/status";
import { labelOf } from "@/lib/subjects/mcp/labels";
import { exemptsTool, type ServerNames } from "./globs";
import type { Policy } from "./schema";

/**
 * Makes each change that the policy ignores `cosmetic`, with the reason in `ignoredBecause`. Nothing is
 * ignored in a definition that has a security change, nor the addition or removal of a whole definition.
 */
export function ignoreChanges(comparison: Comparison, policy: Policy, server: ServerNames): Comparison {
  const { changes, changed } = comparison;
  const rules = policy.ignoreChanges ?? [];
  if (rules.length === 0) return comparison;
  const toolNames = new Map(changed.map((name) => [labelOf("tool", name), name]));
  const protectedSubjects = new Set([
    OMITTED_CHANGES,
    ...changes.flatMap(({ severity, subject }) => (severity === "security" ? subject : [])),
  ]);
  const reasonToIgnore = ({ subject, pointer, before, after }: Change): string | undefined => {
    if (protectedSubjects.has(subject) || (pointer === "" && (before === null || after === null))) return;
    const name = toolNames.get(subject);
    return rules.find(
      (rule) =>
        `${pointer}/`.startsWith(`${rule.pointer}/`) &&
        (name === undefined ? rule.tool === subject : exemptsTool(rule.tool, name, server)),
    )?.reason;
  };
  const judged = changes.map((change): Change => {
    const ignoredBecause = change.severity === "cosmetic" ? undefined : reasonToIgnore(change);
    return ignoredBecause ? { ...change, severity: "cosmetic", ignoredBecause } : change;
  });
  return { ...comparison, changes: worstFirst(judged) };
}

/** What a check does with its comparison under a policy. */
export function amendByPolicy(
  policy: Policy,
  serverNames: readonly string[],
): (found: Comparison) => Comparison {
  return (found) => {
    const comparison = ignoreChanges(found, policy, { given: serverNames });
    // A list that was cut short may hide a graver change, so the milder ones must not make it a pass.
    const isUndecided =
      comparison.incompleteReason !== undefined &&
      !comparison.changes.some(({ severity }) => reaches(severity, policy.failOnChange));
    return isUndecided ? { ...comparison, added: [], removed: [], changed: [], changes: [] } : comparison;
  };
}

/** Whether a drift is at least as grave as `failOnChange`. */
export function failsOnChange({ status, severity }: Drift, floor: Policy["failOnChange"]): boolean {
  return status === "CHANGED" && reaches(severity ?? "review", floor);
}

function reaches(severity: ChangeSeverity, floor: ChangeSeverity = "review"): boolean {
  return CHANGE_SEVERITIES.indexOf(severity) >= CHANGE_SEVERITIES.indexOf(floor);
}
