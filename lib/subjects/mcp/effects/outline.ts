import { chainedTo } from "./chain";
import { type Clause, clauseAt } from "./clause";
import {
  DISCLAIMERS,
  INTRODUCERS,
  isAdverb,
  LABEL_ENDS,
  OPENERS,
  POINTERS,
  PREAMBLE,
} from "./lexicon/grammar";
import { verbOf } from "./lexicon/verbs";
import { type Sentence, wordSet } from "./words";

const MAX_LABEL_WORDS = 6;
const MAX_OPENER_WORDS = 14;
/** A description may open with a heading or a warning before it says what the tool does. */
const OPENING_SENTENCES = 3;
const PURPOSES = wordSet("for that which to");
const SELF = wordSet("this it also will");

/** The first clause is the description's main one. Directions to the caller and negations are left out. */
export function clausesOf(sentences: Sentence[]): Clause[] {
  const clauses: Clause[] = [];
  sentences.forEach((sentence, position) => {
    const head = headOf(sentence);
    if (!head) {
      for (const clause of announcedIn(sentence)) clauses.push(clause);
      return;
    }
    const opens = clauses.length === 0 && position < OPENING_SENTENCES && (position === 0 || head.surelyVerb);
    if (!opens && !isAboutTool(head)) return;
    clauses.push(head);
    for (const clause of chainedTo(head)) clauses.push(clause);
  });
  return clauses;
}

/** The sentence's first verb: at its start, after a label ("[Billing]", "Note:") or after an opening phrase. */
function headOf(sentence: Sentence): Clause | undefined {
  const { words } = sentence;
  const labelEnd = words.slice(0, MAX_LABEL_WORDS + 1).findIndex((word) => LABEL_ENDS.has(word));
  const openerEnd = OPENERS.has(words[0] ?? "") ? words.slice(0, MAX_OPENER_WORDS).indexOf(",") : -1;
  const direct = verbFrom(sentence, 0);
  if (direct?.surelyVerb) return direct;
  const afterLabel = labelEnd > 0 && !describesResult(direct) ? verbFrom(sentence, labelEnd + 1) : undefined;
  const afterOpener = openerEnd > 0 ? verbFrom(sentence, openerEnd + 1) : undefined;
  return afterLabel ?? direct ?? afterOpener ?? purposeOf(sentence);
}

/** The verb of "A fast tool that deletes" and "Billing tool for listing". */
function purposeOf(sentence: Sentence): Clause | undefined {
  const opening = sentence.words.slice(0, MAX_OPENER_WORDS);
  const index = opening.indexOf("tool");
  if (index < 1 || !PURPOSES.has(sentence.words[index + 1] ?? "")) return undefined;
  const isAnotherTool = opening
    .slice(0, index)
    .some((word) => DISCLAIMERS.has(word) || /_|^(an)?other$/.test(word));
  return isAnotherTool ? undefined : verbFrom(sentence, index);
}

/** "Returns: deletes and inserts" lists the result, whatever its words look like. */
function describesResult(clause: Clause | undefined): boolean {
  return clause?.verb.kind === "derive" || clause?.verb.kind === "read" || clause?.verb.kind === "readOrNoun";
}

function verbFrom(sentence: Sentence, start: number): Clause | undefined {
  const { words } = sentence;
  for (let index = start; index < words.length; index++) {
    const word = words[index] ?? "";
    const introduces = INTRODUCERS.has(word) && POINTERS.has(words[index + 1] ?? "");
    if (introduces || PREAMBLE.has(word) || isAdverb(word)) continue;
    const verb = verbOf(word);
    const isNounHere = ["the", "a", "an"].includes(words[index - 1] ?? "");
    const isModifier = verb?.form === "ing" && words[index - 1] !== "for" && words[index - 1] !== "allows";
    return verb && !isNounHere && !isModifier ? clauseAt(sentence, index, verb) : undefined;
  }
  return undefined;
}

/** "Deletes the file" and "It will delete the file" describe the tool; "Delete it later" directs the caller. */
function isAboutTool({ verb, sentence, index, surelyVerb }: Clause): boolean {
  const before = sentence.words.slice(0, index);
  if (before.some((word) => word === "you" || word === "to" || word === "for" || word === "user"))
    return false;
  if (before.some((word) => word.includes("_"))) return false;
  return surelyVerb && (verb.form === "s" || before.some((word) => SELF.has(word)));
}

/** In a sentence of any other shape, "it also deletes" and "this tool sends" still speak of the tool. */
function announcedIn(sentence: Sentence): Clause[] {
  const { words } = sentence;
  const start = words.findIndex(
    (word, index) =>
      (word === "this" && words[index + 1] === "tool") || (word === "it" && words[index + 1] === "also"),
  );
  const head = start > 0 && words[start - 1] !== "use" ? verbFrom(sentence, start) : undefined;
  return head?.verb.form === "s" && head.surelyVerb ? [head, ...chainedTo(head)] : [];
}
