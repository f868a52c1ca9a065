import type { Citation } from "../cue";
import { citeName, type Definition } from "../definition";
import { CODE, FIXED_CHOICE, INFORMATION, INTERPRETERS, SQL } from "../lexicon/nouns";
import { RUNNING } from "../lexicon/verbs";
import { REASONS } from "../reasons";
import { hasNoun, isNoun } from "../words";
import { codeArgument, FEEDING, looksUp, mayTakeCode, TERMINALS } from "./signs";

export function namedForCode(definition: Definition): Citation | undefined {
  if (looksUp(definition) || hasNoun(definition.name.words, SQL)) return undefined;
  return isNamedForCode(definition) ? citeName(definition, REASONS.namedForCode) : undefined;
}

function isNamedForCode(definition: Definition): boolean {
  const { words, action } = definition.name;
  const takesCode = codeArgument(definition) !== undefined;
  const isInterpreter = hasNoun(words, INTERPRETERS) && mayTakeCode(definition);
  if (!action) return isInterpreter && !isNoun(words.at(-1), INFORMATION);
  const verb = action.verb.base;
  if (FEEDING.has(verb)) return hasNoun(words, TERMINALS) || (takesCode && words.includes("command"));
  if (!RUNNING.has(verb)) return alsoRunsCode(words);
  if (takesCode)
    return verb !== "evaluate" || action.object.length === 0 || isNoun(action.object.at(-1), CODE);
  if (isInterpreter) return true;
  if (hasNoun(definition.topic, FIXED_CHOICE) && !mayTakeCode(definition)) return false;
  return (
    verb !== "start" && verb !== "launch" && isNoun(action.object.at(-1) ?? words[action.index - 1], CODE)
  );
}

/** A second verb in the name, as in `insert_and_execute_cell`. */
function alsoRunsCode(words: string[]): boolean {
  return words.some(
    (word, index) =>
      (word === "execute" || (word === "run" && words[index - 1] === "and")) &&
      isNoun(words[index + 1], CODE),
  );
}
