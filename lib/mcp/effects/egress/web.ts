import type { Citation } from "../cue";
import { citeName, citeText, type Definition, looksUpRecords } from "../definition";
import { OPEN_WEB, WEB_ACTIONS } from "../lexicon/nouns";
import { KEEPING } from "../lexicon/verbs";
import { citeParameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun } from "../words";

const TASK = /^(?:task|goal|instructions?|prompt)$/;
const NEARBY_WORDS = 5;

export function openWeb(definition: Definition): Citation | undefined {
  const { name, sentences } = definition;
  if (looksUpRecords(definition) && !hasNoun(name.words, OPEN_WEB)) return undefined;
  if (KEEPING.has(name.action?.verb.base ?? "")) return undefined;
  if (actsOnWeb(name.words)) return citeName(definition, REASONS.openWeb);
  const [first] = sentences;
  return first && actsOnWeb(first.words) ? citeText(definition, first.text, REASONS.openWeb) : undefined;
}

function actsOnWeb(words: string[]): boolean {
  return words.some((word, index) => {
    if (!WEB_ACTIONS.has(word)) return false;
    const nearby = words.slice(Math.max(0, index - 1), index + NEARBY_WORDS + 1);
    return hasNoun(nearby, OPEN_WEB) || (word === "search" && words[index - 1] === "google");
  });
}

export function browserAgent({ topic, parameters }: Definition): Citation | undefined {
  const task = parameters.find(({ key, freeText }) => freeText && TASK.test(key));
  return task && topic.includes("browser") ? citeParameter(task, REASONS.browserAgent) : undefined;
}
