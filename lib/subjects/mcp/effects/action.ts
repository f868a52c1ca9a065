import { type WordSet, wordSet } from "@/lib/text/words";
import { hasNoun, isNoun } from "./lexicon/nouns";
import { reads, type Verb } from "./lexicon/verbs";

/** A verb with the words that it acts on. */
export interface Action {
  verb: Verb;
  /** Where the verb stands among the words of its name or sentence. */
  index: number;
  object: string[];
  /** The words after "to" or "into", as in "load the rows into a table". */
  destination: string[];
}

export const PREPOSITIONS = wordSet(`of for in on at to from with by into inside over via using against about
  across between through within as`);
const OBJECT_ENDS = wordSet("and then that which , : ; — -");
const MAX_OBJECT_WORDS = 7;

export function actionAt(words: readonly string[], index: number, verb: Verb): Action {
  const following = words.slice(index + 1, index + 1 + MAX_OBJECT_WORDS);
  const end = following.findIndex((word) => PREPOSITIONS.has(word) || OBJECT_ENDS.has(word));
  const into = following.findIndex((word) => word === "into" || word === "to");
  const object = end < 0 ? following : following.slice(0, end);
  return { verb, index, object, destination: into < 0 ? [] : following.slice(into + 1) };
}

const ANSWERS = `search query lookup analysis check report calculation comparison summary preview overview
  estimate forecast recommendation visualization diagnostic simulation`;

type Pairs = [verbs: WordSet, objects: WordSet][];

/** Verbs that only produce an answer with such an object: "run a search", "add two numbers". */
const HARMLESS_WITH: Pairs = [
  [
    wordSet("run execute perform do make take"),
    wordSet(`${ANSWERS} get select scan audit screenshot snapshot aggregation validation review read read-only
      math arithmetic multiplication promql logql assessment`),
  ],
  [wordSet("build compile prepare draw"), wordSet(`${ANSWERS} chart graph diagram sql url schema context`)],
  [wordSet("test"), wordSet("connection connectivity regex pattern credential")],
  [wordSet("open pull request"), wordSet("node entity entry record data detail information info")],
  [wordSet("add"), wordSet("numbers integers matrices vectors")],
];
/** "Sends a search request", but not "sends the search results". */
const HARMLESS_TO_SEND = wordSet("get query search question");

/** Verbs that mostly read, but not with such an object: "resolve a name", "resolve an incident". */
const WRITING_WITH: Pairs = [
  [wordSet("resolve"), wordSet("thread issue incident alert comment conversation ticket conflict")],
  [wordSet("format"), wordSet("cell range paragraph font fill disk")],
  [wordSet("capture"), wordSet("payment charge order")],
  [wordSet("report give provide"), wordSet("bug issue problem abuse spam feedback")],
];

/** What is stored or paid for when it is generated. Anything else that is generated is the answer. */
const ARTEFACTS =
  wordSet(`image photo video audio speech music song voice model file pdf document presentation
  slide design key token secret certificate wallet invoice project app backup migration`);
const PICTURED_ANSWERS = wordSet("chart graph diagram map qr");
const WRITING_QUALIFIERS = wordSet("write insert update delete mutation");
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
  if (verb.base === "generate") return hasNoun(object, PICTURED_ANSWERS) || !hasNoun(object, ARTEFACTS);
  if (verb.base === "send")
    return isNoun(
      object.findLast((word) => word !== "request"),
      HARMLESS_TO_SEND,
    );
  return HARMLESS_WITH.some(([verbs, objects]) => verbs.has(verb.base) && hasNoun(object, objects));
}

const SESSION_STATE =
  wordSet(`trace recording search watch monitoring profiling capture analysis scan research
  crawl overlay highlight screenshot chart diagram visualization plot context session connection cache default`);

/** Starting a trace or clearing a cache changes state, but a fair author may still call it read-only. */
export function changesOnlySession({ object }: Action): boolean {
  return isNoun(object.at(-1), SESSION_STATE);
}
