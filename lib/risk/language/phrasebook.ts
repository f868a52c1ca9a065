import type { Concept, Lexicon } from "./concepts";
import { simplified } from "./lexicons/traditional";
import { normalise } from "./normalise";
import type { Word } from "./words";

/**
 * A lexicon as a tree of words, so that looking up a phrase costs the same however many there are. A branch
 * grows when a text first reaches it: most never are, and growing them all would slow every command.
 */
interface Branch {
  /** The phrases that lead here and have yet to be planted further. */
  waiting: Remainder[];
  concepts: Concept[];
  words?: Map<string, Branch>;
  stems?: Map<string, Branch>;
  /** How each stem opens. */
  openings?: Set<string>;
}

/** What is left of a phrase: the keys of the choice in hand, and then the later slots. */
interface Remainder {
  concept: Concept;
  keys: string[];
  slots: string[];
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
  if (isStem) branch.openings = (branch.openings ?? new Set()).add(spelling.slice(0, SHORTEST_STEM));
  branch[kind] ??= new Map();
  const next = branch[kind].get(spelling) ?? { waiting: [], concepts: [] };
  branch[kind].set(spelling, next);
  return next;
}

function plant(branch: Branch, concept: Concept, keys: string[], slots: string[]): void {
  const key = keys[0];
  const slot = slots[0];
  if (key !== undefined) grow(branch, key).waiting.push({ concept, keys: keys.slice(1), slots });
  else if (slot !== undefined) {
    const later = slots.slice(1);
    if (slot.endsWith("?")) plant(branch, concept, keys, later);
    for (const choice of slot.replace("?", "").split("/"))
      plant(branch, concept, choice.match(KEY) ?? [], later);
  } else if (!branch.concepts.includes(concept)) branch.concepts.push(concept);
}

const trees = new Map<Lexicon, Branch>();

/** Built on first use, so a language that never turns up costs nothing. */
function treeOf(lexicon: Lexicon): Branch {
  let root = trees.get(lexicon);
  if (!root) {
    root = { waiting: [], concepts: [] };
    for (const [concept, phrases] of Object.entries(lexicon.phrases)) {
      for (const phrase of normalise(phrases).text.toLowerCase().split(","))
        plant(root, concept as Concept, [], phrase.trim().split(/\s+/));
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
    if (branch.waiting.length > 0)
      for (const { concept, keys, slots } of branch.waiting.splice(0)) plant(branch, concept, keys, slots);
    for (const concept of branch.concepts) phrases.push({ concept, first, last });
    if (words[last + 1]?.clause === words[first]?.clause) follow(branch, first, last + 1);
  }

  function follow(branch: Branch, first: number, index: number): void {
    const { text, disguising } = words[index] as Word;
    const exact = branch.words?.get(text);
    arrive(exact ?? (disguising ? branch.words?.get(disguising) : undefined), first, index);
    if (!branch.stems || !branch.openings?.has(text.slice(0, SHORTEST_STEM))) return;
    for (let length = SHORTEST_STEM; length <= Math.min(text.length, LONGEST_STEM); length++) {
      arrive(branch.stems.get(text.slice(0, length)), first, index);
    }
  }

  const root = treeOf(lexicon);
  for (let index = 0; index < words.length; index++) follow(root, index, index);
  return phrases;
}
