import { onlyAnswers } from "../action";
import { type Cue, WEIGHT } from "../cue";
import { citeName, type Definition } from "../definition";
import { INFORMATION } from "../lexicon/nouns";
import { MAKING, REHEARSING, type VerbKind } from "../lexicon/verbs";
import { REASONS } from "../reasons";
import { isNoun } from "../words";

const WEIGHTS: Record<VerbKind, number> = {
  read: WEIGHT.firm,
  write: WEIGHT.firm,
  readOrNoun: WEIGHT.strong,
  derive: WEIGHT.weak,
  session: WEIGHT.weak,
  light: WEIGHT.weak,
  writeOrNoun: WEIGHT.weak,
};

export function nameCues(definition: Definition): Cue[] {
  const { words, action, ambiguous } = definition.name;
  const last = words.at(-1);
  const informs = last !== undefined && last !== action?.verb.base && isNoun(last, INFORMATION);
  if (!action || (informs && action.verb.kind === "writeOrNoun" && action.index > 0))
    return nounCues(definition);

  const { verb } = action;
  const [main] = definition.clauses;
  // `add`, described as "Add two numbers": the description supplies the object that the name leaves out.
  const harmless = onlyAnswers(action) || (main?.verb.base === verb.base && onlyAnswers(main));
  const writes = !harmless && !words.includes("dry");
  const doubtful = ambiguous || (writes && (informs || REHEARSING.has(last ?? "")) && action.index > 0);
  return [
    {
      ...citeName(definition, writes ? REASONS.nameWrites(verb.base) : REASONS.nameReads(verb.base)),
      writes,
      weight: doubtful ? WEIGHT.weak : WEIGHTS[verb.kind],
      plain:
        writes && verb.kind === "write" && !doubtful && !(MAKING.has(verb.base) && main && onlyAnswers(main)),
    },
  ];
}

function nounCues(definition: Definition): Cue[] {
  const { words } = definition.name;
  const noun =
    words.findLast((word) => isNoun(word, INFORMATION)) ?? words.at(-1)?.match(/^.{2,30}[^su]s$/)?.[0];
  if (!noun) return [];
  return [{ ...citeName(definition, REASONS.nameInforms(noun)), writes: false, weight: WEIGHT.weak }];
}
