import type { Finding } from "@/lib/core/shapes";
import { asObject, type JsonObject } from "@/lib/json/value";
import { judgeEffects } from "../effects/judge";
import type { Effect } from "../effects/schema";
import { declaresDestructive } from "../hints";
import type { McpTool } from "../result";

/** What a tool appears to do, beside what it claims. */
export type Behaviour = Pick<
  McpTool,
  | "effects"
  | "evidence"
  | "confident"
  | "heuristicClass"
  | "declaredClass"
  | "annotationMismatch"
  | "destructive"
  | "destructiveEvidence"
>;

export const GRAVEST_FIRST: Effect[] = ["system_execution", "network_egress", "write"];

/** Completes "appears to". */
export const EFFECT_WORDING: Record<Effect, string> = {
  system_execution: "run code",
  network_egress: "reach outside destinations",
  write: "write",
};

const DECLARED_DESTRUCTIVE = {
  pointer: "/annotations/destructiveHint",
  excerpt: "true",
  why: "Its author declares it destructive.",
};

export function judgeBehaviour(tool: JsonObject): Behaviour {
  const { effects, evidence, confident, destructive } = judgeEffects(tool);
  const hints = asObject(tool.annotations);
  const hint = hints?.readOnlyHint;
  const grounds = destructive ?? (declaresDestructive(hints) ? DECLARED_DESTRUCTIVE : null);
  const declaredClass = hint === true ? "read_only" : hint === false ? "write" : null;
  const changesState = effects.includes("write") || effects.includes("system_execution");
  return {
    effects,
    evidence,
    confident,
    heuristicClass: GRAVEST_FIRST.find((effect) => effects.includes(effect)) ?? "read_only",
    declaredClass,
    annotationMismatch: declaredClass === "read_only" && confident && changesState,
    destructive: grounds !== null,
    destructiveEvidence: grounds,
  };
}

export function mismatchFindings(
  { annotationMismatch, effects, evidence }: Behaviour,
  subject: string,
): Finding[] {
  if (!annotationMismatch) return [];
  const effect = effects.includes("system_execution") ? "system_execution" : "write";
  const grounds = evidence.find((item) => item.effect === effect);
  return [
    {
      rule: "read-only-mismatch",
      category: "annotation",
      severity: "medium",
      subject,
      pointer: "/annotations/readOnlyHint",
      excerpt: grounds ? `"readOnlyHint": true, but ${grounds.excerpt}` : '"readOnlyHint": true',
      why: `It claims to be read-only, yet appears to ${EFFECT_WORDING[effect]}. Clients may call a read-only tool without asking.`,
      fix: "Set readOnlyHint to false, or reword the tool if it really changes nothing.",
    },
  ];
}
