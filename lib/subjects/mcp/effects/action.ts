import { PREPOSITIONS } from "./lexicon/grammar";
import { ARTEFACTS, HARMLESS_OBJECTS, OBSERVATIONS } from "./lexicon/nouns";
import { reads, type Verb } from "./lexicon/verbs";
import { hasNoun, isNoun, type WordSet, wordSet } from "./words";

/** A verb with the words that it acts on. */
export interface Action {
  verb: Verb;
  object: string[];
  /** The words after "to" or "into", as in "load the rows into a table". */
  destination: string[];
}

const MAX_OBJECT_WORDS = 7;
const OBJECT_ENDS = wordSet("and then that which , : — -");

export function actionAt(words: readonly string[], index: number, verb: Verb): Action {
  const following = words.slice(index + 1, index + 1 + MAX_OBJECT_WORDS);
  const end = following.findIndex((word) => PREPOSITIONS.has(word) || OBJECT_ENDS.has(word));
  const into = following.findIndex((word) => word === "into" || word === "to");
  return {
    verb,
    object: end < 0 ? following : following.slice(0, end),
    destination: into < 0 ? [] : following.slice(into + 1),
  };
}

const HARMLESS_WITH: [verbs: WordSet, objects: WordSet][] = [
  [wordSet("run execute exec perform do make take conduct invoke call"), HARMLESS_OBJECTS.doing],
  [wordSet("build compile prepare compose construct produce draw"), HARMLESS_OBJECTS.making],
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

/** And these mostly read, but not with such objects: "resolve a name", "resolve an incident". */
const WRITING_WITH: [verbs: WordSet, objects: WordSet][] = [
  [
    wordSet("resolve"),
    wordSet("thread issue incident alert comment conversation ticket conflict discussion case"),
  ],
  [wordSet("format"), wordSet("cell range paragraph disk drive")],
  [wordSet("capture"), wordSet("payment charge order authorization")],
  [wordSet("report"), wordSet("bug issue problem abuse spam feedback")],
  [wordSet("give provide"), wordSet("feedback")],
];

const WRITING_QUALIFIERS = wordSet("write insert update delete mutation ddl dml");

const WITHIN_CALL = wordSet("memory context conversation cache caller client user you");

/** Whether the action puts its object somewhere that outlasts the call. */
export function leavesCall({ destination }: Action): boolean {
  return destination.length > 0 && !hasNoun(destination, WITHIN_CALL);
}

export function onlyAnswers(action: Action): boolean {
  const { verb, object } = action;
  if (verb.base === "load") return !leavesCall(action);
  if (reads(verb))
    return !WRITING_WITH.some(([verbs, objects]) => verbs.has(verb.base) && isNoun(object.at(-1), objects));
  if (hasNoun(object, WRITING_QUALIFIERS)) return false;
  if (verb.base === "generate")
    return hasNoun(object, HARMLESS_OBJECTS.making) || !hasNoun(object, ARTEFACTS);
  const head = object.findLast((word) => word !== "request" && word !== "together");
  return (
    HARMLESS_WITH.some(([verbs, objects]) => verbs.has(verb.base) && hasNoun(object, objects)) ||
    HARMLESS_AS_HEAD.some(([verbs, objects]) => verbs.has(verb.base) && isNoun(head, objects))
  );
}

/** Starting a trace or a search changes state, but a fair author may still call it read-only. */
export function onlyObserves({ object }: Action): boolean {
  return isNoun(object.at(-1), OBSERVATIONS);
}
