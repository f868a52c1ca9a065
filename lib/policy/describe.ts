import { joinPhrases, numeral, plural } from "@/lib/core/wording";
import type { PolicyFile } from "./load";

/** One sentence on all that a policy changes, so that none applies unseen. What it loosens comes first. */
export function describePolicy({ file, rules }: PolicyFile): string {
  const { denyEffects = [], denyTools = [], allowTools = [], ignoreChanges = [] } = rules;
  const { failOn, failOnChange, maxTokens } = rules;
  const effects = joinPhrases([
    failOn !== undefined &&
      (failOn === "none" ? "lets every finding pass" : `fails on findings from ${failOn} up`),
    failOnChange !== undefined && `fails on changes from ${failOnChange} up`,
    ignoreChanges.length > 0 && `ignores changes to ${plural(ignoreChanges.length, "field")}`,
    allowTools.length > 0 && `exempts ${plural(allowTools.length, "tool pattern")}`,
    denyEffects.length > 0 && `denies ${denyEffects.join(" or ")} tools`,
    denyTools.length > 0 && `denies ${plural(denyTools.length, "tool pattern")}`,
    maxTokens !== undefined && `allows ${numeral(maxTokens)} tokens a server`,
  ]);
  return `The policy in ${file} ${effects || "sets nothing"}.`;
}
