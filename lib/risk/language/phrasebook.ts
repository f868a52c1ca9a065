import type { Concept, Lexicon } from "./concepts";
import { simplified } from "./lexicons/traditional";
import { normalise } from "./normalise";
import type { Word } from "./words";

/** A lexicon as a tree of words, so that looking up a phrase costs the same however many there are. */
interface Branch {
  concepts: Concept[];
  words?: Map<string, Branch>;
  stems?: Map<string, Branch>;
}

export interface Phrase {
  concept: Concept;
  /** Indexes of its first and last word. */
  first: number;
  last: number;
}

const SHORTEST_STEM = 3;
const LONGEST_STEM = 16;
const KEY = /[^\u3041-\ud7a3-]+|[^-]/g;

function grow(branch: Branch, key: string): Branch {
  const isStem = key.endsWith("*");
  const kind = isStem ? "stems" : "words";
  const spelling = isStem ? key.slice(0, -1) : simplified(key);
  branch[kind] ??= new Map();
  const next = branch[kind].get(spelling) ?? { concepts: [] };
  branch[kind].set(spelling, next);
  return next;
}

function plant(root: Branch, phrase: string, concept: Concept): void {
  let tips = [root];
  for (const slot of phrase.trim().split(/\s+/)) {
    const choices = slot.replace("?", "").split("/");
    const grown = slot.endsWith("?") ? [...tips] : [];
    for (const choice of choices) {
      const keys = choice.match(KEY) ?? [];
      for (const tip of tips) grown.push(keys.reduce(grow, tip));
    }
    tips = grown;
  }
  for (const tip of tips) if (!tip.concepts.includes(concept)) tip.concepts.push(concept);
}

const trees = new Map<Lexicon, Branch>();

/** Built on first use, so a language that never turns up costs nothing. */
function treeOf(lexicon: Lexicon): Branch {
  let root = trees.get(lexicon);
  if (!root) {
    root = { concepts: [] };
    for (const [concept, phrases] of Object.entries(lexicon.phrases)) {
      for (const phrase of normalise(phrases).text.toLowerCase().split(","))
        plant(root, phrase, concept as Concept);
    }
    trees.set(lexicon, root);
  }
  return root;
}

/** Every phrase of the lexicon in the words, overlapping ones too. A phrase lies within one clause. */
export function findPhrases(lexicon: Lexicon, words: Word[]): Phrase[] {
  const phrases: Phrase[] = [];

  function arrive(branch: Branch | undefined, first: number, last: number): void {
    if (!branch) return;
    for (const concept of branch.concepts) phrases.push({ concept, first, last });
    if (words[last + 1]?.clause === words[first]?.clause) follow(branch, first, last + 1);
  }

  function follow(branch: Branch, first: number, index: number): void {
    const { text, disguising } = words[index] as Word;
    const exact = branch.words?.get(text);
    arrive(exact ?? (disguising ? branch.words?.get(disguising) : undefined), first, index);
    if (!branch.stems) return;
    for (let length = SHORTEST_STEM; length <= Math.min(text.length, LONGEST_STEM); length++) {
      arrive(branch.stems.get(text.slice(0, length)), first, index);
    }
  }

  const root = treeOf(lexicon);
  for (let index = 0; index < words.length; index++) follow(root, index, index);
  return phrases;
}
