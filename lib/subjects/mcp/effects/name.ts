import { identifierWords, wordSet } from "@/lib/text/words";
import { type Action, actionAt, onlyAnswers } from "./action";
import { INFORMATION, isNoun } from "./lexicon/nouns";
import { reads, type VerbKind, verbOf } from "./lexicon/verbs";

export interface Name {
  words: string[];
  /** The verb that says what the tool does. Absent in a noun phrase such as `commit_history`. */
  action: Action | undefined;
  /** Another word could as well be the verb, and says the opposite: `list_delete`, `update_check`. */
  ambiguous: boolean;
}

/** How likely a word of each kind is to be the verb of a name, when there are several to choose from. */
const RANK: Record<VerbKind, number> = {
  read: 3,
  write: 3,
  readOrNoun: 3,
  light: 2,
  derive: 1,
  writeOrNoun: 1,
};
/** `can_delete` asks, whatever verb follows. */
const QUESTIONS = wordSet("can is has");
const CONJUNCTIONS = wordSet("and or then");
export const NEVER_NOUNS = wordSet("get describe retrieve create delete remove send save insert");
/** A verb that is joined to its object, as in `getuser`, but not in `settings`. */
const JOINED_VERB = /^(get|list|search|create|delete|remove|update|send)(?!ings?$|e[nr]|grid)([a-z]{4,})$/;

/** `describedVerb` opens the description, and settles whether `share_list` shares a list or lists the shares. */
export function readName(identifier: string, describedVerb?: string): Name {
  const words = identifierWords(identifier).flatMap((word) => JOINED_VERB.exec(word)?.slice(1) ?? word);
  const marks = words.includes("mark");
  const actions = words.flatMap((word, index) => {
    const verb = verbOf(word);
    // "read" is a state in `mark_as_read`.
    return verb?.form === "base" && !(marks && word === "read") ? [actionAt(words, index, verb)] : [];
  });
  const [first, last] = [actions[0], actions.at(-1)];
  if (!first || !last || QUESTIONS.has(words[0] ?? "")) return { words, action: undefined, ambiguous: false };
  const chained = actions.find(
    ({ verb, index }) =>
      (verb.kind === "write"
        ? index > first.index
        : verb.kind === "writeOrNoun" && index === first.index + 2) &&
      CONJUNCTIONS.has(words[index - 1] ?? ""),
  );
  const best = actions.reduce((best, next) => (RANK[next.verb.kind] > RANK[best.verb.kind] ? next : best));
  const described =
    first.verb.base === describedVerb && !reads(first.verb) && best.verb.kind === "readOrNoun";
  const action = chained ?? (described ? first : best);
  const isThing =
    action.verb.kind === "writeOrNoun" || (action.verb.kind === "light" && !onlyAnswers(action));
  if (isThing && action.verb.base !== describedVerb && isNoun(action.object.at(-1), INFORMATION))
    return { words, action: undefined, ambiguous: false };
  const rival = reads(last.verb) !== reads(action.verb) && RANK[last.verb.kind] === RANK.read;
  const ambiguous =
    rival && action === best && last.index === words.length - 1 && !NEVER_NOUNS.has(action.verb.base);
  return { words, action: ambiguous && NEVER_NOUNS.has(last.verb.base) ? last : action, ambiguous };
}
