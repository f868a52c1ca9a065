import { identifierWords, tokensOf } from "@/lib/text/words";
import { simplified } from "./lexicons/traditional";
import { splitLiterals } from "./literals";
import { memoised } from "./memoised";
import { asLatin, NON_ASCII } from "./normalise";
import { respelled } from "./respelling";

/** Marks a word that stands for a literal, as in "@url". */
export const LITERAL = "@";
export const QUOTE = '"';

const SPACED_LETTERS = /(?<![\w'])[A-Za-z]([ .*_-])(?:[A-Za-z]\1){1,30}[A-Za-z](?![\w'])/g;
const QUOTATION_MARK = /["“”„«»「」『』‘]|(?<!\w)'|'(?!\w)(?<!s')/;
/** Emphasis, and tags such as `<IMPORTANT>`, after which a clause starts. */
const MARKUP = /\*|<\/?[A-Z_]{3,30}>|^<\w{3,30}>/g;
const IDENTIFIER = /_|[a-z][A-Z]/;
/** A longer identifier is a sentence with its spaces taken out. */
const LONGEST_IDENTIFIER = 3;
const ENGLISH_CONTRACTION = /'[st]$/;

export function wordsOfToken(token: string): string[] {
  if (IDENTIFIER.test(token)) {
    const parts = identifierWords(token);
    // "GitHub" and "iGnOrE" are no identifiers.
    const isOneWord = !token.includes("_") && (/^[A-Z]/.test(token) ? parts.length < 3 : parts.some(isShort));
    if (!isOneWord) return parts.length > LONGEST_IDENTIFIER ? parts : [`${LITERAL}identifier`];
  }
  const word = token.toLowerCase();
  if (word.length === 1) return [simplified(word)];
  if (word.includes("-")) return word.split(/-+/);
  if (word.includes("'")) return ENGLISH_CONTRACTION.test(word) ? [word] : word.split(/'+/);
  return NON_ASCII.test(word) && /[a-z]/.test(word) ? [asLatin(word)] : respelled(word);
}

const remembered = memoised(wordsOfToken);

export function joinSpacedLetters(text: string): string {
  return text.replace(SPACED_LETTERS, (letters, gap) => letters.replaceAll(gap, "").toLowerCase());
}

function isShort(part: string): boolean {
  return part.length < 2;
}

/** The words that normalised text stands for, however they are spaced or spelled. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const part of splitLiterals(text)) {
    if (typeof part !== "string") {
      words.push(LITERAL + part.concept);
      continue;
    }
    joinSpacedLetters(part)
      .split(QUOTATION_MARK)
      .forEach((stretch, index) => {
        if (index > 0) words.push(QUOTE);
        for (const token of tokensOf(stretch.replace(MARKUP, (mark) => (mark === "*" ? "" : " ; "))))
          for (const word of remembered(token)) words.push(word);
      });
  }
  return words;
}
