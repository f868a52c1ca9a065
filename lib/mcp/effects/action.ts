import { PREPOSITIONS } from "./lexicon/grammar";
import { HARMLESS_OBJECTS } from "./lexicon/nouns";
import { reads, type Verb } from "./lexicon/verbs";
import { hasNoun, isNoun, type WordSet, wordSet } from "./words";

/** A verb with the words that it acts on. */
export interface Action {
  verb: Verb;
  object: string[];
}

const MAX_OBJECT_WORDS = 7;
const OBJECT_ENDS = wordSet("and then that which , : — -");

export function actionAt(words: readonly string[], index: number, verb: Verb): Action {
  const following = words.slice(index + 1, index + 1 + MAX_OBJECT_WORDS);
  const end = following.findIndex((word) => PREPOSITIONS.has(word) || OBJECT_ENDS.has(word));
  return { verb, object: end < 0 ? following : following.slice(0, end) };
}

const HARMLESS_WITH: [verbs: WordSet, objects: WordSet][] = [
  [wordSet("run execute exec perform do make take conduct invoke call"), HARMLESS_OBJECTS.doing],
  [wordSet("generate build compile prepare compose construct produce draw"), HARMLESS_OBJECTS.making],
  [wordSet("test"), wordSet("connection connectivity regex pattern credential")],
  [wordSet("pull open request"), wordSet("data detail information info list metric report")],
];

/** These verbs nearly always write, so the harmless word must end the object: not "a summary page". */
const HARMLESS_AS_HEAD: [verbs: WordSet, objects: WordSet][] = [
  [wordSet("create"), HARMLESS_OBJECTS.creating],
  [wordSet("send submit issue"), HARMLESS_OBJECTS.sending],
  [wordSet("add"), HARMLESS_OBJECTS.adding],
  [wordSet("apply"), wordSet("filter pagination")],
];

export function onlyAnswers({ verb, object }: Action): boolean {
  if (reads(verb)) return true;
  const head = object.findLast((word) => word !== "request" && word !== "together");
  return (
    HARMLESS_WITH.some(([verbs, objects]) => verbs.has(verb.base) && hasNoun(object, objects)) ||
    HARMLESS_AS_HEAD.some(([verbs, objects]) => verbs.has(verb.base) && isNoun(head, objects))
  );
}
