import type { JsonObject } from "@/lib/json/value";
import { type Citation, type Cue, WEIGHT } from "./cue";
import { databaseCues } from "./cues/database";
import { descriptionCues } from "./cues/description";
import { nameCues } from "./cues/name";
import { operationCues } from "./cues/operations";
import { parameterCues } from "./cues/parameters";
import { statementCues } from "./cues/statements";
import { switchCues } from "./cues/switches";
import { citeName, type Definition, readDefinition } from "./definition";
import { destructiveEvidence } from "./destructive";
import { egressEvidence } from "./egress";
import { executionEvidence } from "./execution";
import { REASONS } from "./reasons";
import type { Effect, EffectEvidence } from "./schema";

export interface EffectJudgement {
  effects: Effect[];
  evidence: EffectEvidence[];
  /** Whether the definition says plainly that the tool writes, or that it only reads. False for a guess. */
  confident: boolean;
  /** What shows that it can delete or overwrite data. */
  destructive: Citation | undefined;
}

interface WriteVerdict {
  writes: boolean;
  citations: Citation[];
  confident: boolean;
}

const CUE_SOURCES = [
  nameCues,
  descriptionCues,
  statementCues,
  operationCues,
  databaseCues,
  parameterCues,
  switchCues,
];
const MAX_CITATIONS = 2;
const DESTRUCTIVE_REASONS = new Set<string>([
  REASONS.codeWrites,
  REASONS.queryUnrestricted,
  REASONS.parameterDeletes,
]);

/** Judges a tool's side effects from its name, description and input schema, and never from its annotations. */
export function judgeEffects(tool: JsonObject): EffectJudgement {
  const definition = readDefinition(tool);
  const execution = executionEvidence(definition);
  const egress = egressEvidence(definition);
  const { writes, citations, confident }: WriteVerdict = execution
    ? { writes: true, citations: [{ ...execution, why: REASONS.codeWrites }], confident: true }
    : weighCues(definition);

  const evidence = citations.map((citation) => toEvidence(writes ? "write" : "read_only", citation));
  if (egress) evidence.push(toEvidence("network_egress", egress));
  if (execution) evidence.push(toEvidence("system_execution", execution));
  const effects = new Set(evidence.map(({ effect }) => effect).filter((effect) => effect !== "read_only"));
  const open = citations.find(({ why }) => DESTRUCTIVE_REASONS.has(why));
  const destructive = writes ? (destructiveEvidence(definition) ?? open) : undefined;
  return { effects: [...effects], evidence, confident, destructive };
}

/** A tie, which includes having no cues at all, counts as a write: that is the safer mistake. */
function weighCues(definition: Definition): WriteVerdict {
  const cues = CUE_SOURCES.flatMap((source) => source(definition)).sort((a, b) => b.weight - a.weight);
  if (cues.length === 0)
    return { writes: true, citations: [citeName(definition, REASONS.unknown)], confident: false };
  const balance = cues.reduce((sum, cue) => sum + (cue.writes ? cue.weight : -cue.weight), 0);
  const writes = balance >= 0;
  const winning: Cue[] = cues.filter((cue) => cue.writes === writes);
  return {
    writes,
    citations: winning.slice(0, MAX_CITATIONS),
    confident: writes ? winning.some(({ plain }) => plain) : -balance >= WEIGHT.strong,
  };
}

function toEvidence(effect: EffectEvidence["effect"], { pointer, excerpt, why }: Citation): EffectEvidence {
  return { effect, pointer, excerpt, why };
}
