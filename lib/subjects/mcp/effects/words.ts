import { clip } from "@/lib/core/wording";

export type WordSet = ReadonlySet<string>;

export function wordSet(list: string): WordSet {
  return new Set(list.trim().split(/\s+/));
}

/** Whether the word, or its singular, is in the set. */
export function isNoun(word: string | undefined, nouns: WordSet): boolean {
  if (word === undefined) return false;
  if (nouns.has(word)) return true;
  if (!word.endsWith("s")) return false;
  return nouns.has(word.slice(0, -1)) || nouns.has(word.replace(/ies$/, "y").replace(/es$/, ""));
}

export function hasNoun(words: readonly string[], nouns: WordSet): boolean {
  return words.some((word) => isNoun(word, nouns));
}

/** Splits camelCase, snake_case, kebab-case and dotted identifiers into lowercase words. */
export function identifierWords(identifier: string): string[] {
  const spaced = identifier.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, "$1$2 ");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

export interface Sentence {
  text: string;
  /** Lowercase words and clause punctuation. An identifier such as `delete_file` stays one word. */
  words: string[];
  /** Where each word starts in `text`. */
  offsets: number[];
}

const SENTENCE_END = /(?<=[.!?;])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s|[。！？；]|\n(?![ \t]{0,12}[a-z])/;
const WORD = /[\p{L}\d][\p{L}\d_'’-]*|[,:()[\]/&—–|]|(?<= )-(?= )/gu;

export function sentencesOf(text: string): Sentence[] {
  return text
    .split(SENTENCE_END)
    .map(toSentence)
    .filter(({ words }) => words.length > 0);
}

function toSentence(text: string): Sentence {
  const sentence: Sentence = { text, words: [], offsets: [] };
  for (const match of text.matchAll(WORD)) {
    sentence.words.push(match[0].toLowerCase());
    sentence.offsets.push(match.index);
  }
  return sentence;
}

const WORDS_OF_CONTEXT = 8;

/** The part of a sentence that shows the word at `index`. */
export function excerptAt({ text, offsets }: Sentence, index: number): string {
  const start = offsets[index - WORDS_OF_CONTEXT] ?? 0;
  return clip(text.slice(Math.max(start, (offsets[index] ?? 0) - 100)).trim());
}
