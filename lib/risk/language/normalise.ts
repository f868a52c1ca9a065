import confusables from "unhomoglyph/data.json" with { type: "json" };
import { memoised } from "./memoised";

export const NON_ASCII = /[^\t\n\r -~]/;
const FOLDABLE = /[^\t\n\r -~\u4e00-\u9fff\uac00-\ud7a3]/gu;
const DROPPED = /[\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}]|[\u0300-\u036f]/gu;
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

const fold = memoised((character) => {
  const folded =
    SPELLINGS[character] ??
    styledLetter(character) ??
    character.normalize("NFKD").replace(DROPPED, "").normalize("NFC");
  // One Arabic ligature stands for 18 letters, and would multiply the work.
  return folded.length > 4 ? " " : folded;
});

/** Drops invisible characters and accents, and turns full-width and styled letters into plain ones. */
export function normalise(text: string): string {
  return text.replace(FOLDABLE, fold);
}

/** The same, but only where it moves no offset. */
export function normaliseInPlace(text: string): string {
  return text.replace(FOLDABLE, (character) =>
    fold(character).length === character.length ? fold(character) : character,
  );
}

function latinLetter(letter: string): string {
  const twins = [letter.toLowerCase(), letter.toUpperCase()].map(
    (form) => (confusables as Record<string, string>)[form] ?? form,
  );
  return twins.find((twin) => /^[a-z]$/i.test(twin))?.toLowerCase() ?? letter;
}

/** The word as it looks to a reader of the Latin alphabet, by Unicode's table of confusable characters. */
export function asLatin(word: string): string {
  return word.replace(/[^\0-\x7f]/g, latinLetter);
}
