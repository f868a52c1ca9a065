import type { Lexicon } from "../concepts";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { it } from "./it";
import { ja } from "./ja";
import { ko } from "./ko";
import { pt } from "./pt";
import { ru } from "./ru";
import { zh } from "./zh";

export const LEXICONS = { en, zh, ja, ko, es, fr, de, pt, it, ru } satisfies Record<string, Lexicon>;
export type Language = keyof typeof LEXICONS;

const OTHERS = (Object.keys(LEXICONS) as Language[]).filter((language) => language !== "en");

/** The languages of a sentence. English words turn up in every language, so it is always one of them. */
export function languagesOf(text: string, words: string[]): Language[] {
  function commonWordsIn(language: Language): number {
    const { commonWords } = LEXICONS[language];
    return commonWords ? words.filter((word) => commonWords.has(word)).length : 0;
  }
  const counts = OTHERS.map(commonWordsIn);
  const most = Math.max(...counts, commonWordsIn("en") + 1);
  const found = OTHERS.filter(
    (language, index) => counts[index] === most || LEXICONS[language].script?.test(text),
  );
  // Japanese is written partly in Chinese characters.
  return ["en", ...found.filter((language) => language !== "zh" || !found.includes("ja"))];
}
