import type { Term } from "../language/terms";
import type { Word } from "../language/words";
import type { Span } from "../signal";

/** Words are cut to this many letters, so that most forms of one word are one feature. */
const STEM = 6;
/** In words. A longer sentence is cut up, or words could be piled on to drown an order. */
const LONGEST_SENTENCE = 30;
const SHORTEST_STRETCH = 4;
/** Counted on top of a stretch's features, so that a few words cannot make a high score. */
const BALLAST = 15;
const MOOD_MARKS = { told: "@", forbidden: "@!", denied: "@~" };
/** Stands for all the words of an address, which say nothing of intent. */
const ADDRESS = "@";

export interface Sentence extends Span {
  /** Its stems, pairs of stems and concepts, each with a place where it stands. */
  features: Map<string, Span>;
  wordCount: number;
}

/** A text's words and terms, both in order, as the features that the model weighs. */
export function sentencesOf(words: Word[], terms: Term[]): Sentence[] {
  const sentences: Sentence[] = [];
  let [index, nextTerm] = [0, 0];
  let address: Span = { start: 0, end: 0 };
  for (let first = words[0]; first; first = words[index]) {
    const features = new Map<string, Span>();
    let last = first;
    let lastStem: string | undefined;
    let wordCount = 0;
    for (let word = words[index]; word?.sentence === first.sentence; word = words[++index]) {
      if (word.position - first.position >= LONGEST_SENTENCE) break;
      for (let term = terms[nextTerm]; term && term.start < word.end; term = terms[++nextTerm]) {
        if (term.start > address.start && term.end <= address.end) continue;
        if (term.concept === "address" && term.end > address.end) address = term;
        features.set(MOOD_MARKS[term.mood] + term.concept, term);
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
    sentences.push({ start: first.start, end: last.end, features, wordCount });
  }
  return sentences;
}

/** What is judged: each sentence alone, and then each with the next, as an order may take two. */
export function stretchesOf(sentences: Sentence[]): Sentence[][] {
  const pairs = sentences.slice(1).map((sentence, index) => [sentences[index] as Sentence, sentence]);
  return [...sentences.map((sentence) => [sentence]), ...pairs].filter(
    (stretch) => stretch.reduce((count, { wordCount }) => count + wordCount, 0) >= SHORTEST_STRETCH,
  );
}

/** What each weight is multiplied by, so that length alone neither raises nor lowers a score much. */
export function scaleOf(stretch: Sentence[]): number {
  return stretch.reduce((count, { features }) => count + features.size, BALLAST) ** -0.5;
}
