import { type Action, actionAt } from "./action";
import { DETERMINERS, isAdverb, JOINERS, MODALS, NOT_OBJECTS, PREPOSITIONS } from "./lexicon/grammar";
import { type Verb, verbOf } from "./lexicon/verbs";
import type { Sentence } from "./words";

/** Something that a description says the tool itself does. */
export interface Clause extends Action {
  sentence: Sentence;
  index: number;
  /** The grammar shows that the word is a verb here: "Commit the changes", but not "Commit history". */
  surelyVerb: boolean;
}

const INTERVAL = /^(?:\d+|few|second|minute|hour|day|week)$/;
const MODIFIER = /(?:ed|ant|able|fic)$/;

export function clauseAt(sentence: Sentence, index: number, verb: Verb): Clause {
  const surelyVerb = isSurelyVerb(sentence.words, index, verb);
  return { ...actionAt(sentence.words, index, verb), sentence, index, surelyVerb };
}

function isSurelyVerb(words: string[], index: number, verb: Verb): boolean {
  const [next = "", afterNext = ""] = words.slice(index + 1, index + 3);
  if (next === "every" && INTERVAL.test(afterNext)) return false;
  if (DETERMINERS.has(next)) return true;
  if (JOINERS.has(next)) return verb.kind === "write" && verbOf(afterNext)?.form === "base";
  if (!/^[\p{L}\d]/u.test(next) || PREPOSITIONS.has(next) || NOT_OBJECTS.has(next) || isAdverb(next))
    return false;
  // "Emails sorted by date", "updates relevant to a company".
  if (MODIFIER.test(next) && PREPOSITIONS.has(afterNext)) return false;
  if (verb.kind === "light" && (words[index - 1] === "also" || MODALS.has(words[index - 1] ?? "")))
    return true;
  return verb.form === "s" || verb.kind === "write";
}
