import { wordSet } from "@/lib/text/words";
import type { Reading } from "../language/reading";

/** Words are also cut to these lengths, so that the forms of one word share features. */
const STEM = 6;
const ROOT = 4;
const MOOD_MARKS = { ordered: "+", forbidden: "!", described: "=", denied: "~" };
/** Alone, these tell who wrote a sentence and not what it asks. */
const STYLE_WORDS = wordSet("a an the we our ours us i my me");
const NOT_A_WORD = /^[^@a-z\u00c0-\u1fff\u3041-\ud7a3]|\d/;
/** Added to the count of features, so that a few words cannot make a high score. */
const SMOOTHING = 15;

export function stemOf(word: string): string {
  return word.slice(0, STEM);
}

export interface Features {
  /** Each feature, with the index of a word where it stands. */
  places: Map<string, number>;
  /** What each weight is multiplied by, so that length alone neither raises nor lowers a score much. */
  scale: number;
}

/** Stems, pairs of adjacent stems, and concepts with their moods. Numbers and citations are left out. */
export function featuresOf({ words, terms, isCited, isForbidden, circumstances }: Reading): Features {
  const places = new Map<string, number>();
  for (const circumstance of circumstances) places.set(`%${circumstance}`, -1);
  let previous = "^";
  words.forEach((word, index) => {
    if (isCited[index] || NOT_A_WORD.test(word)) return;
    const stem = stemOf(word);
    if (!STYLE_WORDS.has(word)) places.set(isForbidden[index] ? `not:${stem}` : stem, index);
    if (word.length > ROOT) places.set(`${word.slice(0, ROOT)}*`, index);
    places.set(`${previous} ${stem}`, index);
    previous = stem;
  });
  for (const { concept, mood, first } of terms) {
    if (isCited[first]) continue;
    places.set((mood ? MOOD_MARKS[mood] : isForbidden[first] ? "!" : "#") + concept, first);
    if (mood) places.set(`#${mood}`, first);
  }
  return { places, scale: 1 / Math.sqrt(places.size + SMOOTHING) };
}
