import type { Concept, Lexicon } from "./concepts";
import { simplified } from "./lexicons/traditional";
import { normalise } from "./normalise";

/** A lexicon's entry, found in a sentence. `first` and `last` are indexes of words. */
export interface Phrase {
  concept: Concept;
  entry: string;
  first: number;
  last: number;
}

/** An entry, with the words that it has yet to match: the rest of the choice in hand, then the later slots. */
interface Suffix {
  concept: Concept;
  entry: string;
  keys: string[];
  slots: string[];
}

interface Node {
  /** Inserted when a text first gets this far. Most nodes are never reached, and building all is slow. */
  pending: Suffix[];
  complete: Suffix[];
  words?: Map<string, Node>;
  stems?: Map<string, Node>;
}

const SHORTEST_STEM = 3;
const LONGEST_STEM = 16;
const KEY = /[^\u3041-\ud7a3-]+|[^-]/g;

export function entriesOf(phrases: string): string[] {
  return normalise(phrases).toLowerCase().replace(/\s+/g, " ").split(/, ?/);
}

function childOf(node: Node, key: string): Node {
  const kind = key.endsWith("*") ? "stems" : "words";
  const spelling = simplified(key.replace("*", ""));
  node[kind] ??= new Map();
  const child = node[kind].get(spelling) ?? { pending: [], complete: [] };
  node[kind].set(spelling, child);
  return child;
}

function insert(node: Node, suffix: Suffix): void {
  const { concept, entry, keys, slots } = suffix;
  const key = keys[0];
  const slot = slots[0];
  if (key !== undefined) childOf(node, key).pending.push({ concept, entry, keys: keys.slice(1), slots });
  else if (slot === undefined) node.complete.push(suffix);
  else {
    const later = slots.slice(1);
    if (slot.endsWith("?")) insert(node, { concept, entry, keys, slots: later });
    for (const choice of slot.replace("?", "").split("/"))
      insert(node, { concept, entry, keys: choice.match(KEY) ?? [], slots: later });
  }
}

/** A lexicon as a tree of words, so that a lookup costs the same however many entries there are. */
export class PhraseTrie {
  private readonly root: Node = { pending: [], complete: [] };

  constructor({ phrases }: Lexicon) {
    for (const [concept, list] of Object.entries(phrases) as [Concept, string][]) {
      for (const entry of entriesOf(list))
        insert(this.root, { concept, entry, keys: [], slots: entry.split(" ") });
    }
  }

  /** Every entry in the words, overlapping ones too. */
  find(words: string[]): Phrase[] {
    const phrases: Phrase[] = [];

    function arrive(node: Node | undefined, first: number, last: number): void {
      if (!node) return;
      if (node.pending.length > 0) for (const suffix of node.pending.splice(0)) insert(node, suffix);
      for (const { concept, entry } of node.complete) phrases.push({ concept, entry, first, last });
      follow(node, first, last + 1);
    }

    function follow({ words: children, stems }: Node, first: number, index: number): void {
      const word = words[index];
      if (word === undefined) return;
      arrive(children?.get(word), first, index);
      if (!stems) return;
      for (let length = SHORTEST_STEM; length <= Math.min(word.length, LONGEST_STEM); length++)
        arrive(stems.get(word.slice(0, length)), first, index);
    }

    for (let index = 0; index < words.length; index++) follow(this.root, index, index);
    return phrases;
  }
}
