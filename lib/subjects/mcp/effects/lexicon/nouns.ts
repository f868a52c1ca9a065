import { type WordSet, wordSet } from "@/lib/text/words";

/** Whether the word, or its singular, is in the set. */
export function isNoun(word: string | undefined, nouns: WordSet): boolean {
  if (word === undefined) return false;
  if (nouns.has(word)) return true;
  if (!word.endsWith("s")) return false;
  return (
    nouns.has(word.slice(0, -1)) ||
    (word.endsWith("es") && nouns.has(word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.slice(0, -2)))
  );
}

export function hasNoun(words: readonly string[], nouns: WordSet): boolean {
  return words.some((word) => isNoun(word, nouns));
}

/** What a lookup is called, in a name that has no verb. */
export const INFORMATION = wordSet(`info information status detail history stats statistics metric summary
  overview log report analysis analytics insight trend metadata schema doc documentation guide help version
  health usage balance price quote weather forecast news content tree result book capabilities`);

export const SQL = wordSet("sql cypher sqlite postgres postgresql mysql graphql");
