import type { Lexicon } from "../concepts";
import { NON_ASCII } from "../normalise";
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

const LANGUAGES = Object.keys(LEXICONS) as Language[];

let languagesByWord: Map<string, Language[]> | undefined;

function languagesWith(word: string): Language[] | undefined {
  if (!languagesByWord) {
    languagesByWord = new Map();
    for (const language of LANGUAGES)
      for (const common of LEXICONS[language].commonWords ?? [])
        languagesByWord.set(common, [...(languagesByWord.get(common) ?? []), language]);
  }
  return languagesByWord.get(word);
}

/** The languages of a sentence. English words turn up in every language, so it is always one of them. */
export function languagesOf(text: string, words: string[]): Language[] {
  const counts: Partial<Record<Language, number>> = {};
  for (const word of words)
    for (const language of languagesWith(word) ?? []) counts[language] = (counts[language] ?? 0) + 1;
  const isPlain = !NON_ASCII.test(text);

  const most = Math.max(...Object.values(counts), (counts.en ?? 0) + 1);
  const found = LANGUAGES.filter(
    (language) => counts[language] === most || (!isPlain && LEXICONS[language].script?.test(text)),
  );
  // Japanese is written partly in Chinese characters.
  return ["en", ...found.filter((language) => language !== "zh" || !found.includes("ja"))];
}
