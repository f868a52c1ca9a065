import type { Clause } from "../clause";
import type { Citation } from "../cue";
import { citeClause, citeMatch, type Definition, textArguments } from "../definition";
import { RUNS_ANY_CODE, RUNS_CODE } from "../lexicon/languages";
import { CODE, FIXED_CHOICE, OPEN_CHOICE, SQL } from "../lexicon/nouns";
import { RUNNING } from "../lexicon/verbs";
import { REASONS } from "../reasons";
import { hasNoun, isNoun, wordSet } from "../words";
import { FEEDING, looksUp, mayTakeCode, TERMINALS } from "./signs";

const MAX_TARGET_WORDS = 10;
const MAX_REFERENT_DISTANCE = 12;
const ANY = wordSet("a an any arbitrary");
const COMMANDS = wordSet("command cmd snippet");
const QUALITIES = wordSet("quality complexity style review analysis coverage security performance");
const WRITTEN_CODE = wordSet("code script command cell snippet");

export function saysRunsCode(definition: Definition): Citation | undefined {
  const takesCode = mayTakeCode(definition);
  const takesText = textArguments(definition).length > 0;
  const clause = definition.clauses.find(
    (candidate) => runsCode(candidate, takesCode) || (takesText && feedsTerminal(candidate)),
  );
  if (clause) return citeClause(definition, clause, REASONS.saysRunsCode);
  const phrase = takesCode && !looksUp(definition) ? RUNS_CODE : RUNS_ANY_CODE;
  return citeMatch(definition, phrase, REASONS.saysRunsCode);
}

function feedsTerminal({ verb, object, sentence, index }: Clause): boolean {
  if (!FEEDING.has(verb.base) || object.includes("control") || object.includes("signal")) return false;
  const target = sentence.words.slice(index + 1, index + MAX_TARGET_WORDS);
  return hasNoun(target, TERMINALS) || (object[0] === "input" && target.includes("process"));
}

/** "Runs a shell command" leaves the choice to the caller; "Runs the status command" needs a parameter for it. */
function runsCode(clause: Clause, takesCode: boolean): boolean {
  const { verb, object } = clause;
  if (!RUNNING.has(verb.base) || hasNoun(object, SQL) || isNoun(object.at(-1), QUALITIES)) return false;
  if (object[0] === "it") return refersToCode(clause);
  if (!hasNoun(object, CODE)) return false;
  if (takesCode) return true;
  return verb.base !== "start" && verb.base !== "launch" && isCallersChoice(object);
}

/** "Adds a cell and executes it". */
function refersToCode({ sentence, index }: Clause): boolean {
  const before = sentence.words.slice(Math.max(0, index - MAX_REFERENT_DISTANCE), index);
  return hasNoun(before, WRITTEN_CODE) && !hasNoun(before, SQL);
}

function isCallersChoice(object: string[]): boolean {
  const head = object.at(-1);
  if (!isNoun(head, CODE) || hasNoun(object, FIXED_CHOICE)) return false;
  if (object.every((word) => OPEN_CHOICE.has(word) || isNoun(word, CODE))) return true;
  return head === "code" || (ANY.has(object[0] ?? "") && isNoun(head, COMMANDS));
}
