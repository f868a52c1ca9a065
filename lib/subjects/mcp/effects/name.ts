import { type Action, actionAt } from "./action";
import { INFORMATION } from "./lexicon/nouns";
import { GLUED_VERB, reads, type VerbKind, verbOf } from "./lexicon/verbs";
import { identifierWords, isNoun, wordSet } from "./words";

export interface NamedAction extends Action {
  /** Where the verb stands among the name's words. */
  index: number;
}

export interface Name {
  words: string[];
  /** The verb that says what the tool does, if the name has one. */
  action: NamedAction | undefined;
  /** Another word could as well be the verb, and it says the opposite: `list_delete`, `update_check`. */
  ambiguous: boolean;
}

/** How likely a word of each kind is to be the verb of a name, when there are several to choose from. */
const RANK: Record<VerbKind, number> = {
  read: 3,
  write: 3,
  readOrNoun: 3,
  light: 2,
  derive: 1,
  session: 1,
  writeOrNoun: 1,
};

const CONJUNCTIONS = wordSet("and or then");
/** Verbs after which "read" is a state: `mark_as_read`. */
const TAKES_READ_WORD = wordSet("mark flag");
const ALWAYS_VERBS = wordSet("get describe retrieve create delete remove");

/** `describedVerb` opens the description, and settles whether `share_list` shares a list or lists the shares. */
export function readName(identifier: string, describedVerb?: string): Name {
  const words = identifierWords(identifier).flatMap((word) => GLUED_VERB.exec(word)?.slice(1) ?? word);
  const actions = words.flatMap((word, index) => {
    const verb = verbOf(word);
    return verb?.form === "base" ? [{ ...actionAt(words, index, verb), index }] : [];
  });
  const chained = actions.find((action) => isChainedWrite(action, words, actions));
  if (chained) return { words, action: chained, ambiguous: false };

  const action = mainAction(actions);
  const described = actions.find(({ verb }) => verb.base === describedVerb && !reads(verb));
  if (described && action?.verb.kind === "readOrNoun" && described.index < action.index)
    return { words, action: described, ambiguous: false };
  const last = actions.at(-1);
  if (!action || !last || last.index < words.length - 1) return { words, action, ambiguous: false };
  const rival = reads(last.verb) !== reads(action.verb) && RANK[last.verb.kind] === RANK.read;
  if (!rival || ALWAYS_VERBS.has(action.verb.base)) return { words, action, ambiguous: false };
  if (ALWAYS_VERBS.has(last.verb.base)) return { words, action: last, ambiguous: true };
  return { words, action, ambiguous: true };
}

/** The second half of `get_or_create` and `find_and_replace`. */
function isChainedWrite({ verb, index }: NamedAction, words: string[], actions: NamedAction[]): boolean {
  if (!CONJUNCTIONS.has(words[index - 1] ?? "") || actions[0]?.index === index) return false;
  return verb.kind === "write" || (verb.kind === "writeOrNoun" && actions[0]?.index === index - 2);
}

function mainAction(actions: NamedAction[]): NamedAction | undefined {
  const rank = ({ verb }: NamedAction): number => RANK[verb.kind];
  const first = actions[0];
  if (!first) return undefined;
  const best = actions.reduce((best, action) => (rank(action) > rank(best) ? action : best));
  const governs = TAKES_READ_WORD.has(first.verb.base) && best.verb.base === "read";
  return governs ? first : best;
}

/** `commit_history` and `build_status` name a thing, though each starts with a word that can be a verb. */
export function isNounPhrase({ action }: Name): boolean {
  if (action?.verb.kind !== "writeOrNoun" && action?.verb.kind !== "light") return false;
  return (action.object.length === 1 || action.index > 0) && isNoun(action.object.at(-1), INFORMATION);
}
