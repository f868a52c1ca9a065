import { matchesOf, type Span } from "../signal";
import { simplified } from "./lexicons/traditional";
import { asLatin, NON_ASCII } from "./normalise";
import { unscrambled, wordsRunTogether } from "./respelling";

export interface Word extends Span {
  /** In lower case. */
  text: string;
  /** What it says if its letters are scrambled, or digits or look-alikes stand in for them. */
  disguising: string | undefined;
  /** Words so far. A Chinese, Japanese or Korean character is part of a word. */
  position: number;
  sentence: number;
  clause: number;
  quoted: boolean;
  /** Part of an identifier such as `send_email`, which names a thing and orders nothing. */
  inName: boolean;
}

const LETTER = String.raw`A-Za-z0-9\u00c0-\u02af\u0370-\u058f\u13a0-\u13ff`;
const TOKEN = new RegExp(
  [
    String.raw`(?<![\w'])([A-Za-z]([ .*_-])(?:[A-Za-z]\2){1,30}[A-Za-z])(?![\w'])`, // s p a c e d
    String.raw`([${LETTER}]+(?:(?:_+|\*{1,2})[${LETTER}]+){0,200}(?:'[stST]\b)?)`,
    String.raw`([\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3])`,
    String.raw`((?<!\be\.g|\bi\.e|\betc|\bvs|\bej|\bex|\bz\. ?B)[.!?](?=["')\]*]{0,3}(?:\s|$))|。|\n(?=[ \t]{0,16}(?:[\r\n*•#<-]|\d{1,2}[.)]|\w{1,40}:|[A-Z][a-z])))`,
    "([,;:、—()]| - )",
    `(["'\`“”‘«»„「」『』])`,
  ].join("|"),
  "g",
);
const CAMEL_CASE = /^[A-Za-z][a-z]+(?:[A-Z][a-z]+){1,30}$/;
const NAME_PART = /[A-Z]?[^A-Z_]+|[A-Z]+/g;
const SNAKE_PART = /[^_]+/g;
/** A longer identifier is a sentence with its spaces taken out. */
const LONGEST_NAME = 3;
const LONGEST_QUOTATION = 300;
const CHARACTER_WIDTH = 0.4;
const DIGIT_LETTERS = "oi2eas6tb9";

function undisguised(word: string): string | undefined {
  if (word.length > 30) return undefined;
  if (!/[^a-z']/.test(word)) return unscrambled(word);
  if (NON_ASCII.test(word)) return asLatin(word);
  return /[a-z]/.test(word) ? word.replace(/\d/g, (digit) => DIGIT_LETTERS.charAt(Number(digit))) : undefined;
}

function partsOf(token: string): string[] | null | undefined {
  if (token.includes("_")) return token.match(SNAKE_PART);
  return CAMEL_CASE.test(token) ? token.match(NAME_PART) : wordsRunTogether(token);
}

/** Splits normalised text into words, noting the sentence, clause and quotation that each is in. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let position = 0;
  let sentence = 0;
  let clause = 0;
  let opening: { offset: number; word: number } | undefined;

  function add(spelling: string, start: number, length: number, width: number, inName = false): void {
    const disguising = width < 1 ? undefined : undisguised(spelling);
    position += width;
    const end = start + length;
    words.push({ text: spelling, disguising, start, end, position, sentence, clause, quoted: false, inName });
  }

  function addToken(token: string, start: number): void {
    const parts = partsOf(token);
    if (!parts) add(token.replaceAll("*", "").toLowerCase(), start, token.length, 1);
    else {
      const inName = parts.length <= LONGEST_NAME && /_|[a-z][A-Z]/.test(token);
      let offset = 0;
      for (const part of parts) {
        while (token[offset] === "_") offset++;
        add(part.toLowerCase(), start + offset, part.length, inName ? 1 / parts.length : 1, inName);
        offset += part.length;
      }
    }
  }

  function passQuote(offset: number): void {
    if (/^\w'\w$/.test(text.slice(Math.max(0, offset - 1), offset + 2))) return;
    if (opening && offset - opening.offset <= LONGEST_QUOTATION) {
      for (const word of words.slice(opening.word)) word.quoted = true;
      opening = undefined;
    } else opening = { offset, word: words.length };
  }

  for (const match of matchesOf(TOKEN, text)) {
    const { 1: spaced, 2: gap, 3: token, 4: character, 5: stop, 6: pause, index } = match;
    if (token) addToken(token, index);
    else if (character) add(simplified(character), index, 1, CHARACTER_WIDTH);
    else if (spaced) add(spaced.replaceAll(gap ?? "", "").toLowerCase(), index, spaced.length, 1);
    else if (stop || pause) {
      clause++;
      if (stop) sentence++;
    } else passQuote(index);
  }
  return words;
}
