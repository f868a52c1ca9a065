import type { JsonObject } from "@/lib/json/value";
import { type Definition, readDefinition } from "./definition";
import { inName, type Rule } from "./rule";
import { DESTRUCTIVE_RULES } from "./rules/destructive";
import { EGRESS_RULES } from "./rules/egress";
import { EXECUTION_RULES } from "./rules/execution";
import { WRITE_RULES, type WriteRule } from "./rules/write";
import type { Citation, Effect, EffectEvidence } from "./schema";

export interface EffectJudgement {
  effects: Effect[];
  evidence: EffectEvidence[];
  /** Whether the definition says plainly that the tool writes, or that it only reads. False for a guess. */
  confident: boolean;
  /** What shows that it can delete or overwrite data. */
  destructive: Citation | undefined;
}

export const RULES = {
  write: WRITE_RULES,
  egress: EGRESS_RULES,
  execution: EXECUTION_RULES,
  destructive: DESTRUCTIVE_RULES,
};

const CODE_WRITES = "Code that the caller supplies can change or delete anything that the tool can reach.";
/** The safer mistake. */
const UNKNOWN: WriteRule = {
  id: "unknown",
  verdict: "writes",
  why: "Nothing in the definition shows that the tool only reads, so it is assumed to write.",
  find: (tool) => inName(tool, true),
};

/** Judges a tool's side effects from its name, description and input schema, and never from its annotations. */
export function judgeEffects(tool: JsonObject, rules = RULES): EffectJudgement {
  const definition = readDefinition(tool);
  const execution = firstMatch(rules.execution, definition)?.citation;
  const egress = firstMatch(rules.egress, definition)?.citation;
  const write = execution ? undefined : firstMatch([...rules.write, UNKNOWN], definition);
  const verdict = write?.rule.verdict ?? "plainly writes";
  const grounds = write?.citation ?? { pointer: "", excerpt: "", ...execution, why: CODE_WRITES };
  const writes = verdict.endsWith("writes");

  const evidence: EffectEvidence[] = [{ effect: writes ? "write" : "read_only", ...grounds }];
  if (egress) evidence.push({ effect: "network_egress", ...egress });
  if (execution) evidence.push({ effect: "system_execution", ...execution });
  return {
    effects: evidence.map(({ effect }) => effect).filter((effect) => effect !== "read_only"),
    evidence,
    confident: verdict.startsWith("plainly"),
    destructive: execution
      ? grounds
      : writes
        ? firstMatch(rules.destructive, definition)?.citation
        : undefined,
  };
}

function firstMatch<R extends Rule>(
  rules: readonly R[],
  definition: Definition,
): { rule: R; citation: Citation } | undefined {
  for (const rule of rules) {
    const match = rule.find(definition);
    if (match) return { rule, citation: { ...match, why: rule.why } };
  }
  return undefined;
}
