import { asString, type JsonObject } from "@/lib/json/value";
import type { Effect, EffectEvidence } from "./schema";

export interface EffectJudgement {
  effects: Effect[];
  evidence: EffectEvidence[];
  /** False when the verdict is a guess: nothing spoke for it, or the definition speaks both ways. */
  confident: boolean;
}

export function judgeEffects(tool: JsonObject): EffectJudgement {
  const name = asString(tool.name) ?? "";
  const reads = /get|list|read|search|find|describe|show/i.test(name);
  const effect = reads ? "read_only" : "write";
  return {
    effects: reads ? [] : ["write"],
    evidence: [{ effect, pointer: "/name", excerpt: name.slice(0, 120), why: "Judged from the name." }],
    confident: /^(create|delete|update|send)/i.test(name),
  };
}
