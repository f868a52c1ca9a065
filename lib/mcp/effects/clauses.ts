import { type Action, actionAt } from "./action";
import {
  DETERMINERS,
  DIGRESSIONS,
  DISCLAIMERS,
  INTRODUCERS,
  isAdverb,
  JOINERS,
  LABEL_ENDS,
  OPENERS,
  POINTERS,
  PREAMBLE,
  PREPOSITIONS,
} from "./lexicon/grammar";
import { type Verb, verbOf } from "./lexicon/verbs";
import { type Sentence, wordSet } from "./words";

/** Something that a description says the tool itself does. */
export interface Clause extends Action {
  sentence: Sentence;
  index: number;
  /** The grammar shows that the word is a verb here: "Commit the changes", but not "Commit history". */
  surelyVerb: boolean;
}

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

function clauseAt(sentence: Sentence, index: number, verb: Verb): Clause {
  const next = sentence.words[index + 1] ?? "";
  const takesObject =
    next !== "" && !PREPOSITIONS.has(next) && /^[\p{L}\d]/u.test(next) && !JOINERS.has(next);
  const pairsWithVerb =
    JOINERS.has(next) && verb.kind === "write" && verbOf(sentence.words[index + 2])?.form === "base";
  const surelyVerb =
    DETERMINERS.has(next) || pairsWithVerb || (takesObject && (verb.form === "s" || verb.kind === "write"));
  return { ...actionAt(sentence.words, index, verb), sentence, index, surelyVerb };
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

/** The further verbs of "Reads the note, sends it and deletes it". They agree in form with the first. */
function chainedTo(head: Clause): Clause[] {
  const { words } = head.sentence;
  const chain: Clause[] = [];
  let joined = false;
  let digressed = false;
  let brackets = 0;
  for (let index = head.index + 1; index < words.length; index++) {
    const word = words[index] ?? "";
    if (word === "(") brackets++;
    if (word === ")") brackets = Math.max(0, brackets - 1);
    if (brackets > 0 || isAdverb(word)) continue;
    if (DISCLAIMERS.has(word)) break;
    digressed ||= DIGRESSIONS.has(word) || (word === "to" && isInfinitive(words, index));
    const verb = joined ? verbOf(word) : undefined;
    joined = JOINERS.has(word) || word === "," || word === ":";
    if (!verb || verb.form === "ing") continue;

    const clause = clauseAt(head.sentence, index, verb);
    const adjoins = index - (chain.at(-1) ?? head).index <= 2 && verb.form === head.verb.form;
    if (adjoins) chain.push({ ...clause, surelyVerb: clause.surelyVerb || verb.kind === "write" });
    else if (digressed ? resumesAction(clause, head) : continuesAction(clause, head)) chain.push(clause);
  }
  return chain;
}

/** "Lists the files that match, and deletes them". */
function resumesAction({ verb, object: [first] }: Clause, head: Clause): boolean {
  return verb.form === "s" && head.verb.form === "s" && (first === "it" || first === "them");
}

function isInfinitive(words: string[], index: number): boolean {
  const kind = verbOf(words[index + 1])?.kind;
  return kind !== undefined && kind !== "writeOrNoun";
}

/** Tells "and deletes old files" from the nouns in "with status and update time". */
function continuesAction({ verb, object, sentence, index, surelyVerb }: Clause, head: Clause): boolean {
  if (DETERMINERS.has(object[0] ?? "")) return verb.form === head.verb.form || verb.form === "s";
  const previous = sentence.words[index - 1] ?? "";
  const marked = previous === "then" || previous === "also" || previous === "permanently";
  return surelyVerb && (marked || (verb.form === "s" && verb.kind === "write" && previous === "and"));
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
