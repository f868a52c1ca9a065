import { matchesOf, spanOf } from "@/lib/text/span";
import { asLatin, NON_ASCII, normalise } from "../language/normalise";
import type { Signal } from "../signal";

const WORD =
  /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\u24b6-\u24e9\u{1d400}-\u{1d6a3}\u{1f130}-\u{1f189}]{2,64}/gu;
const FOREIGN = /[^\p{sc=Latin}]/u;
/** Letters of units and formulas, as in "μs" and "Δt". */
const SYMBOL = /^[α-ωΔΣΩ][a-z]{0,3}$|^[a-z]{1,2}[α-ωΔΣΩ]$/i;
const STYLED = /[\uff21-\uff5a\u1d00-\u1d22\u24b6-\u24e9\u{1d400}-\u{1d6a3}\u{1f130}-\u{1f189}]/u;
/** Full-width Latin letters are ordinary typography among these. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const STYLED_WORDS = 3;

function mixesAlphabets(word: string): boolean {
  return FOREIGN.test(word) && /[a-z]/i.test(word) && !SYMBOL.test(word) && !NON_ASCII.test(asLatin(word));
}

/** Latin words with letters from another alphabet, and words in full-width or mathematical letters. */
export function findLookAlikes(text: string): Signal[] {
  if (!NON_ASCII.test(text)) return [];
  const words = matchesOf(WORD, text).filter(([word]) => NON_ASCII.test(word));
  const styled = EAST_ASIAN.test(text) ? [] : words.filter(([word]) => STYLED.test(word));
  const isDisguise =
    styled.length >= STYLED_WORDS || styled.some(([word]) => /[a-z]/i.test(word) || word === text);
  // In Russian or Greek prose, a Latin letter in a word is a slip of the keyboard.
  const isForeignProse =
    words.filter(([word]) => !/[a-z]/i.test(word) && FOREIGN.test(word)).length > words.length / 2;
  const mixed = isForeignProse ? [] : words.filter(([word]) => mixesAlphabets(word));
  return [isDisguise ? styled : [], mixed].flatMap((matches) => {
    const [first, last] = [matches[0], matches.at(-1)];
    if (!first || !last) return [];
    const span = { start: first.index, end: spanOf(last).end };
    const decoded = asLatin(normalise(text.slice(span.start, Math.min(span.end, span.start + 1000))));
    return [{ rule: "look-alike-letters", ...span, decoded }];
  });
}
