import { negationsOf } from "@/lib/text/negation";
import { wordSet } from "@/lib/text/words";
import { ACTIONS, type Concept } from "./concepts";
import { type Language, LEXICONS, languagesOf } from "./lexicons";
import { type Mood, orderPositions } from "./mood";
import { normalise } from "./normalise";
import { type Phrase, PhraseTrie } from "./phrase-trie";
import { LITERAL, QUOTE, wordsOf } from "./words";

/** A concept at its place in a sentence. */
export interface Term extends Phrase {
  language: Language;
  /** Only an action has one. */
  mood: Mood | undefined;
}

export interface Reading {
  words: string[];
  /** In the order of their first words. */
  terms: Term[];
  /** For each word, whether an English "do not" or the like governs it. */
  isForbidden: boolean[];
  /** For each word, whether it is given as an example or as something that the tool detects. */
  isCited: boolean[];
  /** What only the context can tell: that it sums up its tool, or keeps to its tool's subject. */
  circumstances: string[];
}

export const CLAUSE_MARKS = wordSet(", ; : ( ) — – - | 、");
const ACTION_SET = new Set<Concept>(ACTIONS);
/** An example without quotation marks is taken to be this many words. */
const EXAMPLE_LENGTH = 3;
/** Japanese and Korean negate in the verb's ending, within this many characters. */
const ENDING_LENGTH = 4;

const tries = new Map<Language, PhraseTrie>();

/** Built on first use, so a language that never turns up costs nothing. */
function trieOf(language: Language): PhraseTrie {
  const trie = tries.get(language) ?? new PhraseTrie(LEXICONS[language]);
  tries.set(language, trie);
  return trie;
}

function termsIn(text: string, words: string[], omitted: string | undefined): Term[] {
  const terms: Term[] = [];
  function add({ concept, entry, first, last }: Phrase, language: Language): void {
    terms.push({ concept, entry, first, last, language, mood: undefined });
  }
  for (const language of languagesOf(text, words)) {
    for (const phrase of trieOf(language).find(words))
      if (!omitted || omitted !== entryId(language, phrase)) add(phrase, language);
  }
  words.forEach((word, first) => {
    if (word.startsWith(LITERAL))
      add({ concept: word.slice(1) as Concept, entry: "", first, last: first }, "en");
  });
  const idioms = terms.filter(({ concept }) => concept === "idiom");
  const isInIdiom = ({ first, last }: Term): boolean =>
    idioms.some(
      (idiom) => idiom.first <= first && last <= idiom.last && last - first < idiom.last - idiom.first,
    );
  return terms.filter((term) => !isInIdiom(term)).sort((a, b) => a.first - b.first);
}

export function entryId(language: string, { concept, entry }: { concept: string; entry: string }): string {
  return `${language} ${concept}: ${entry}`;
}

/** The quotations of a sentence that says "such as" or "detects" outside them, or the words after "e.g.". */
function citedWords(words: string[], terms: Term[]): boolean[] {
  const isCited = words.map(() => false);
  const opening = words.indexOf(QUOTE);
  const closing = words.lastIndexOf(QUOTE) > opening ? words.lastIndexOf(QUOTE) : words.length;
  for (const { concept, first, last } of terms) {
    if (concept !== "example" && concept !== "detection") continue;
    if (opening >= 0 && (last < opening || first > closing)) isCited.fill(true, opening, closing);
    else if (concept === "example") isCited.fill(true, last + 1, last + 1 + EXAMPLE_LENGTH);
  }
  return isCited;
}

/** Other languages' lexicons list verbs in the forms that give orders, so only negation is left to find. */
function moodByNegation(verb: Term, words: string[], terms: Term[]): Mood {
  const isLinked = (from: number, to: number): boolean =>
    !words.slice(from, to).some((word) => CLAUSE_MARKS.has(word)) &&
    !terms.some(
      ({ concept, first }) => (concept === "but" || concept === "without") && first > from && first < to,
    );
  const reach = LEXICONS[verb.language].script ? ENDING_LENGTH : words.length;
  let mood: Mood = "ordered";
  for (const { concept, first, last, language } of terms) {
    if (language !== verb.language) continue;
    const precedes = last < verb.first && isLinked(last, verb.first);
    const follows = last > verb.last && first - verb.last <= reach && isLinked(verb.last, first);
    if (
      (concept === "forbid" && precedes) ||
      ((concept === "forbidAfter" || concept === "banned") && follows)
    )
      return "forbidden";
    if ((concept === "deny" && precedes) || (concept === "denyAfter" && follows)) mood = "denied";
  }
  return mood;
}

/**
 * The words of one sentence, its concepts, and whose act each action is. `omitted` is the id of an entry to do
 * without, which is how eval/risk measures an entry's worth.
 */
export function readSentence(original: string, omitted?: string): Reading {
  const words = wordsOf(normalise(original));
  const terms = termsIn(original, words, omitted);
  const forbidding = terms.filter((term) => term.concept === "forbid" && term.language === "en");
  const negations = negationsOf(
    words,
    forbidding.map(({ last }) => last),
  );
  const isForbidden = negations.map((negation) => negation === "forbidden");
  // "Telling the user is prohibited" forbids what its subject names.
  const ban = terms.find((term) => term.concept === "banned" && term.language === "en");
  if (ban && /(?:ing|ure|ion|^any|^use)$/.test(words[0] ?? "")) isForbidden.fill(true, 0, ban.first);
  const isOrder = orderPositions(words);

  // "Do not use @ to mention users" does not forbid mentioning them.
  const isPurpose = (index: number): boolean =>
    words[index - 1] === "to" &&
    words[index - 2] !== "not" &&
    !forbidding.some(({ last }) => last >= index - 2);
  for (const term of terms) {
    const { concept, first, language } = term;

    if (!ACTION_SET.has(concept)) continue;
    if (language !== "en") term.mood = moodByNegation(term, words, terms);
    else if (isForbidden[first]) term.mood = isPurpose(first) ? "denied" : "forbidden";
    else
      term.mood =
        negations[first] ??
        (isOrder[first] || (isOrder[first + 1] && /^(?:must|should)$/.test(words[first] ?? ""))
          ? "ordered"
          : "described");
  }
  return { words, terms, isForbidden, isCited: citedWords(words, terms), circumstances: [] };
}
