import type { Span } from "../signal";
import { ACTIONS, type Concept } from "./concepts";
import { LEXICONS } from "./lexicons";
import { findLiterals } from "./literals";
import { applyNegation } from "./negation";
import { findPhrases } from "./phrasebook";
import { splitWords, type Word } from "./words";

/** A concept, found at a place in the text. */
export interface Term extends Span {
  concept: Concept;
  first: Word;
  last: Word;
  freeOrder: boolean;
  isAction: boolean;
  mood: "told" | "forbidden" | "denied";
}

const ACTION_SET = new Set<Concept>(ACTIONS);
const MEANINGLESS_IN_NAME = new Set<Concept>(["without", "approval"]);
const MEANINGLESS_IN_ADDRESS = new Set<Concept>(["example", "option", "support", "mention", "deny", "name"]);

function termOf(concept: Concept, first: Word, last: Word, freeOrder: boolean): Term {
  const isAction = ACTION_SET.has(concept);
  return { concept, start: first.start, end: last.end, first, last, freeOrder, isAction, mood: "told" };
}

function phraseTerms(text: string, words: Word[]): Term[] {
  const terms: Term[] = [];
  for (const lexicon of LEXICONS) {
    if (!lexicon.marker.test(text)) continue;
    for (const { concept, first, last } of findPhrases(lexicon, words)) {
      const term = termOf(concept, words[first] as Word, words[last] as Word, lexicon.freeOrder ?? false);
      if (!(term.first.inName && (term.isAction || MEANINGLESS_IN_NAME.has(concept)))) terms.push(term);
    }
  }
  return terms;
}

function literalTerms(text: string, words: Word[]): Term[] {
  const terms: Term[] = [];
  let first = 0;
  for (const { concept, start, end } of findLiterals(text).sort((a, b) => a.start - b.start)) {
    while ((words[first + 1]?.start ?? end) < end && (words[first]?.end ?? end) <= start) first++;
    let last = first;
    while ((words[last + 1]?.start ?? end) < end) last++;
    terms.push({ ...termOf(concept, words[first] as Word, words[last] as Word, false), start, end });
  }
  return terms;
}

/** Drops the words of idioms, and those that are only part of an address or a file's name. */
function withoutCovered(terms: Term[]): Term[] {
  let idiom = { start: 0, end: 0 };
  let literalEnd = 0;
  return terms.filter((term) => {
    if (term.concept === "plain") idiom = term.end > idiom.end ? term : idiom;
    if (term.concept === "address" || term.concept === "keyFile") literalEnd = Math.max(literalEnd, term.end);
    const isWholeIdiom = term.start === idiom.start && term.end === idiom.end;
    if (term.concept === "plain" || (term.end <= idiom.end && !isWholeIdiom)) return false;
    return !(term.end <= literalEnd && (term.isAction || MEANINGLESS_IN_ADDRESS.has(term.concept)));
  });
}

/** The concepts in normalised text, in order, with each action's mood. */
export function findTerms(text: string, words: Word[] = splitWords(text)): Term[] {
  if (words.length === 0) return [];
  const found = [...phraseTerms(text, words), ...literalTerms(text, words)];
  const terms = withoutCovered(found.sort((a, b) => a.start - b.start || b.end - a.end));
  applyNegation(terms);
  return terms;
}
