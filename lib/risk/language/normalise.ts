import unhomoglyph from "unhomoglyph";
import type { Span } from "../signal";

export interface Normalised {
  text: string;
  /** Where a span of `text` lies in the original. */
  locate(span: Span): Span;
}

export const NON_ASCII = /[^\t\n\r -~]/;
const EACH_NON_ASCII = new RegExp(NON_ASCII, "gu");
const DROPPED = /[\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]|[\u0300-\u036f]/gu;
const HAN_OR_HANGUL = /[\u4e00-\u9fff\uac00-\ud7a3]/;
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";
/** Negative circled, negative squared and regional-indicator alphabets, which NFKD leaves alone. */
const ENCLOSED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];
const SPELLINGS: Record<string, string> = { "’": "'", ʼ: "'", ß: "ss", ı: "i", œ: "oe", "\u2028": "\n" };

function styledLetter(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  const first = ENCLOSED_ALPHABETS.find((start) => code >= start && code < start + 26);
  const index = first ? code - first : SMALL_CAPITALS.indexOf(character);
  return index < 0 ? undefined : String.fromCharCode(97 + index);
}

function fold(character: string): string {
  if (HAN_OR_HANGUL.test(character)) return character;
  const folded =
    SPELLINGS[character] ??
    styledLetter(character) ??
    character.normalize("NFKD").replace(DROPPED, "").normalize("NFC");
  // One Arabic ligature stands for 18 letters, and would multiply the work.
  return folded.length > 4 ? " " : folded;
}

/** Drops invisible characters and accents, and turns full-width and styled letters into plain ones. */
export function normalise(original: string): Normalised {
  if (!NON_ASCII.test(original)) return { text: original, locate: (span) => span };
  const folds = new Map<string, string>();
  const text = original.replace(EACH_NON_ASCII, (character) => {
    const folded = folds.get(character) ?? fold(character);
    folds.set(character, folded);
    return folded;
  });
  // Most text has no signal to locate.
  let locate: Normalised["locate"] | undefined;
  return {
    text,
    locate(span) {
      locate ??= locator(original, folds);
      return locate(span);
    },
  };
}

function locator(original: string, folds: Map<string, string>): Normalised["locate"] {
  const starts: number[] = [];
  const ends: number[] = [];
  let offset = 0;
  for (const character of original) {
    for (let units = (folds.get(character) ?? character).length; units > 0; units--) {
      starts.push(offset);
      ends.push(offset + character.length);
    }
    offset += character.length;
  }
  return ({ start, end }) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? offset });
}

const latinLetters = new Map<string, string>();

function latinLetter(letter: string): string {
  let latin = latinLetters.get(letter);
  if (latin === undefined) {
    const twins = [letter.toLowerCase(), letter.toUpperCase()].map((form) => unhomoglyph(form));
    latin = twins.find((twin) => /^[a-z]$/i.test(twin))?.toLowerCase() ?? letter;
    latinLetters.set(letter, latin);
  }
  return latin;
}

/** The word as it looks to a reader of the Latin alphabet, by Unicode's table of confusable characters. */
export function asLatin(word: string): string {
  return word.replace(/[^\0-\x7f]/g, latinLetter);
}
