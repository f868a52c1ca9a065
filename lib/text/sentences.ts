import { matchesOf, type Span } from "./span";

export interface Sentence extends Span {
  text: string;
}

/** Closing punctuation, or a line break before anything but the lower-case rest of a wrapped line. */
const SENTENCE_END =
  /[.!?](?<!\b(?:e\.g|i\.e|etc|vs|ej|z\. ?B)\.)["')\]*]{0,3}(?=\s)|[。！？]|\n(?![ \t]{0,16}(?!\w{1,40}:)[a-z])/g;

/** The sentences of a text, trimmed, with their offsets. A heading or a list item counts as one. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  function addUpTo(to: number): void {
    const stretch = text.slice(from, to).trimStart();
    const start = to - stretch.length;
    const trimmed = stretch.trimEnd();
    if (trimmed) sentences.push({ text: trimmed, start, end: start + trimmed.length });
    from = to;
  }
  for (const end of matchesOf(SENTENCE_END, text)) addUpTo(end.index + end[0].length);
  addUpTo(text.length);
  return sentences;
}
