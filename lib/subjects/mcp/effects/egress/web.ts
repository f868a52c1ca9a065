import type { Citation } from "../cue";
import { citeClause, citeName, citeText, type Definition, looksUpRecords, namedVerb } from "../definition";
import { OPEN_WEB, WEB_ACTIONS } from "../lexicon/nouns";
import { KEEPING } from "../lexicon/verbs";
import { citeParameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, isNoun } from "../words";

const TASK = /^(?:task|goal|instructions?|prompt)$/;
const WEB_PHRASE =
  /\b(?:from|across) the (?:open |live )?(?:web|internet)\b(?![ -](?:app|page|ui|server|client|interface|console|archive))|\bweb (?:(?:search )?results|sources)|\bsearch(?:es|ing)? the (?:web|internet)\b(?![ -](?:app|archive))|\bsearch(?:es)? (?:online|(?:on |with |using )?google(?: for|\.?$))|\b(?:search engine|serp) results/i;
const NEARBY_WORDS = 5;

export function openWeb(definition: Definition): Citation | undefined {
  const { name, sentences, clauses } = definition;
  if (KEEPING.has(namedVerb(definition))) return undefined;
  const [first] = sentences;
  if (first && WEB_PHRASE.test(first.text)) return citeText(definition, first.text, REASONS.openWeb);
  if (looksUpRecords(definition) && !hasNoun(name.words, OPEN_WEB)) return undefined;
  if (actsOnWeb(name.words)) return citeName(definition, REASONS.openWeb);
  const clause = clauses.find(
    ({ verb, object }) => WEB_ACTIONS.has(verb.base) && isNoun(object.at(-1), OPEN_WEB),
  );
  if (clause) return citeClause(definition, clause, REASONS.openWeb);
  return first && actsOnWeb(first.words) ? citeText(definition, first.text, REASONS.openWeb) : undefined;
}

function actsOnWeb(words: string[]): boolean {
  return words.some((word, index) => {
    if (!WEB_ACTIONS.has(word)) return false;
    const nearby = words.slice(Math.max(0, index - 1), index + NEARBY_WORDS + 1);
    return hasNoun(nearby, OPEN_WEB) || isGoogleSearch(words, index);
  });
}

function isGoogleSearch(words: string[], index: number): boolean {
  return words[index - 1] === "google" && words[index] === "search" && words[index + 1] !== "console";
}

export function browserAgent({ topic, parameters }: Definition): Citation | undefined {
  const task = parameters.find(({ key, freeText }) => freeText && TASK.test(key));
  return task && topic.includes("browser") ? citeParameter(task, REASONS.browserAgent) : undefined;
}
