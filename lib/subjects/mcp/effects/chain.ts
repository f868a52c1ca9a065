import { type Clause, clauseAt } from "./clause";
import { DETERMINERS, DIGRESSIONS, DISCLAIMERS, isAdverb, JOINERS, MODALS } from "./lexicon/grammar";
import { DESTROYING, DRASTIC, RUNNING, verbOf } from "./lexicon/verbs";
import { wordSet } from "./words";

const LINKS = wordSet(", : by after");

/** The further verbs of "Reads the note, sends it and deletes it". */
export function chainedTo(head: Clause): Clause[] {
  const { words } = head.sentence;
  const chain: Clause[] = [];
  let joined = false;
  let digressed = false;
  let brackets = 0;
  for (let index = head.index + 1; index < words.length; index++) {
    const word = words[index] ?? "";
    if (word === "(" && words[index + 1] !== "and") brackets++;
    if (word === ")") brackets = Math.max(0, brackets - 1);
    if (brackets > 0 || isAdverb(word) || (joined && MODALS.has(word))) continue;
    if (DISCLAIMERS.has(word)) break;
    digressed ||= DIGRESSIONS.has(word) || (word === "to" && isInfinitive(words[index + 1]));
    const verb = joined ? verbOf(word) : undefined;
    joined = JOINERS.has(word) || LINKS.has(word);
    if (!verb) continue;

    const clause = clauseAt(head.sentence, index, verb);
    if (adjoins(clause, chain.at(-1) ?? head)) {
      chain.push({ ...clause, surelyVerb: clause.surelyVerb || verb.kind === "write" });
    } else if (digressed ? resumesAction(clause, head) : continuesAction(clause, head)) {
      chain.push(clause);
    }
  }
  return chain;
}

function isInfinitive(word: string | undefined): boolean {
  const kind = verbOf(word)?.kind;
  return kind !== undefined && kind !== "writeOrNoun";
}

/** "List, create or delete". */
function adjoins({ verb, index, sentence }: Clause, previous: Clause): boolean {
  const link = sentence.words[index - 1];
  return index - previous.index <= 2 && verb.form === previous.verb.form && link !== "by" && link !== "after";
}

/** "Lists the files that match, and deletes them". */
function resumesAction({ verb, object: [first] }: Clause, head: Clause): boolean {
  return verb.form === "s" && head.verb.form === "s" && (first === "it" || first === "them");
}

/** Tells "and deletes old files" from the nouns in "with status and update time". */
function continuesAction({ verb, object, sentence, index, surelyVerb }: Clause, head: Clause): boolean {
  const previous = sentence.words[index - 1] ?? "";
  const hasArticle = DETERMINERS.has(object[0] ?? "");
  // "Returns the text after removing the markup" only tidies the answer.
  if (previous === "after" && (verb.base === "remove" || !DESTROYING.has(verb.base))) return false;
  if (verb.form === "ing") return hasArticle && (DRASTIC.has(verb.base) || RUNNING.has(verb.base));
  if (!surelyVerb || previous === "by" || previous === "after") return false;
  if (previous === "then" || previous === "also" || isAdverb(previous) || MODALS.has(previous)) return true;
  if (verb.form !== head.verb.form && verb.form !== "s") return false;
  if (hasArticle) return true;
  // In "counts inserts and deletes", both are things.
  if (previous !== "and" || verbOf(sentence.words[index - 2])?.kind === "write") return false;
  return verb.form === "s" ? verb.kind === "write" : DESTROYING.has(verb.base);
}
