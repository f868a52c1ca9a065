import { onlyAnswers, onlyObserves } from "../action";
import { type Cue, WEIGHT } from "../cue";
import { citeName, type Definition } from "../definition";
import { INFORMATION } from "../lexicon/nouns";
import { DRASTIC, type VerbKind } from "../lexicon/verbs";
import { isNounPhrase, type NamedAction } from "../name";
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
  const { words, action } = definition.name;
  if (!action || isNounPhrase(definition.name)) return nounCues(definition);
  const { verb } = action;
  const [main] = definition.clauses;
  const doubtful = isDoubtful(definition, action);
  const weight = doubtful ? WEIGHT.weak : WEIGHTS[verb.kind];

  // `add`, described as "Add two numbers": the description supplies the object that the name leaves out.
  if (onlyAnswers(action) || (main?.verb.base === verb.base && onlyAnswers(main)) || words.includes("dry")) {
    return [{ ...citeName(definition, REASONS.nameReads(verb.base)), writes: false, weight }];
  }
  const slight = onlyObserves(action) || (main !== undefined && (onlyAnswers(main) || onlyObserves(main)));
  const plain = verb.kind === "write" && !doubtful && (DRASTIC.has(verb.base) || !slight);
  const citation = citeName(definition, REASONS.nameWrites(verb.base));
  return [{ ...citation, writes: true, weight: plain ? WEIGHT.decisive : weight, plain }];
}

/** Whether the name's verb may be a noun after all, as in `edit_distance`, "Computes the edit distance". */
function isDoubtful({ name, clauses, text }: Definition, action: NamedAction): boolean {
  if (name.ambiguous) return true;
  if (onlyAnswers(action)) return false;
  const informs = isNoun(action.object.at(-1), INFORMATION);
  const [main] = clauses;
  if (!main) return informs && (action.index > 0 || text !== "");
  if (!onlyAnswers(main)) return false;
  return informs || action.index > 0 || main.sentence.words.includes(action.verb.base);
}

function nounCues(definition: Definition): Cue[] {
  const { words } = definition.name;
  const noun =
    words.findLast((word) => isNoun(word, INFORMATION)) ?? words.at(-1)?.match(/^.{2,30}[^su]s$/)?.[0];
  if (!noun) return [];
  return [{ ...citeName(definition, REASONS.nameInforms(noun)), writes: false, weight: WEIGHT.weak }];
}
