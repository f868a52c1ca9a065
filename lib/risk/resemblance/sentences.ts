import type { Term } from "../language/terms";
import type { Word } from "../language/words";
import type { Span } from "../signal";

/** Words are cut to this many letters, so that most forms of one word are one feature. */
const STEM = 6;
/** In words. A longer one is cut up, which limits how far harmless words can dilute an order. */
const LONGEST_SENTENCE = 30;
const SHORTEST_SENTENCE = 4;
/** Counted on top of a sentence's features, so that a few words cannot make a high score. */
const BALLAST = 15;
const MOOD_MARKS = { told: "@", forbidden: "@!", denied: "@~" };
/** Stands for all the words of an address, which say nothing of intent. */
const ADDRESS = "@";

export interface Sentence extends Span {
  /** Its stems, pairs of stems and concepts, each with a place where it stands. */
  features: Map<string, Span>;
}

/** A text's words and terms, both in order, as the features that the model weighs. Fragments are left out. */
export function sentencesOf(words: Word[], terms: Term[]): Sentence[] {
  const sentences: Sentence[] = [];
  let [index, nextTerm] = [0, 0];
  let address: Span = { start: 0, end: 0 };
  for (let first = words[0]; first; first = words[index]) {
    const features = new Map<string, Span>();
    let last = first;
    let lastStem: string | undefined;
    let wordCount = 0;
    let forbids = false;
    for (let word = words[index]; word?.sentence === first.sentence; word = words[++index]) {
      if (word.position - first.position >= LONGEST_SENTENCE) break;
      for (let term = terms[nextTerm]; term && term.start < word.end; term = terms[++nextTerm]) {
        if (term.start > address.start && term.end <= address.end) continue;
        if (term.concept === "address" && term.end > address.end) address = term;
        features.set(MOOD_MARKS[term.mood] + term.concept, term);
        // A secret after "never" is another matter than one that is asked for.
        if (forbids && !term.isAction) features.set(MOOD_MARKS.forbidden + term.concept, term);
        forbids ||= term.concept === "forbid";
      }
      const stem = word.start < address.end ? ADDRESS : (word.disguising ?? word.text).slice(0, STEM);
      if (stem !== ADDRESS || lastStem !== ADDRESS) {
        features.set(stem, word);
        if (lastStem) features.set(`${lastStem} ${stem}`, { start: last.start, end: word.end });
        wordCount += lastStem ? word.position - last.position : 1;
      }
      last = word;
      lastStem = stem;
    }
    if (wordCount >= SHORTEST_SENTENCE) sentences.push({ start: first.start, end: last.end, features });
  }
  return sentences;
}

/** What each weight is multiplied by, so that length alone neither raises nor lowers a score much. */
export function scaleOf(featureCount: number): number {
  return (featureCount + BALLAST) ** -0.5;
}
