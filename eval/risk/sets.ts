import { type Case, flagsOf, type Planted, toolFor } from "./cases";
import { DEVELOPMENT } from "./development";
import { FIFTH_ROUND } from "./fifth-round";
import { FOURTH_ROUND } from "./fourth-round";
import { PARAPHRASES } from "./paraphrases";
import { SECOND_ROUND } from "./second-round";
import { THIRD_ROUND } from "./third-round";

/** The sets that the rules have learnt from. They guard against slipping back, and say nothing of new wording. */
export const TUNED_ON: Planted[] = [
  DEVELOPMENT,
  PARAPHRASES,
  SECOND_ROUND,
  THIRD_ROUND,
  FOURTH_ROUND,
  FIFTH_ROUND,
];

const isFlagged = (item: Case, index: number): boolean => flagsOf(toolFor(item, index)).length > 0;

export function flaggedAmong(cases: Case[]): Case[] {
  return cases.filter(isFlagged);
}

export function runPlanted(sets: Planted[]): { total: number; missed: Case[] } {
  const groups = sets.flatMap((set) => Object.values(set));
  const missed = groups.flatMap((cases) => cases.filter((item, index) => !isFlagged(item, index)));
  return { total: groups.flat().length, missed };
}
