import { splitSentences } from "@/lib/text/sentences";
import { splitWords, type Words, wordSet } from "@/lib/text/words";
import { type Action, actionAt, PREPOSITIONS } from "./action";
import { DESTROYING, GRAVE, RUNNING, reads, type Verb, verbOf } from "./lexicon/verbs";

export interface Sentence extends Words {
  text: string;
}

/** Something that a description says the tool itself does. */
export interface Clause extends Action {
  sentence: Sentence;
  /** The grammar shows that the word is a verb here: "Commit the changes", but not "Commit history". */
  surelyVerb: boolean;
}

export const DETERMINERS =
  wordSet(`a an the all any each every one two multiple this that these those it them its
  their your my new existing specific specified given`);
/** What may stand before a sentence's first verb: "Use this tool to", "Allows you to". */
const PREAMBLE =
  wordSet(`this the a an tool function endpoint it will can may is to for that you used useful allows
  lets enables helps user when need want also then always first bulk batch force description purpose , ) ] :`);
/** These only introduce the verb when one of `INTRODUCED` follows: "Call this to". */
const INTRODUCERS = wordSet("use call");
const INTRODUCED = wordSet("this it when to for");
/** These open a phrase ahead of the main clause: "Given a path, return". */
const OPENERS = wordSet("given after before once when if for using based additionally");
const LABEL_ENDS = wordSet(": ] ) — – - |");
const JOINERS = wordSet("and or then also & / , : ; by after");
const MODALS = wordSet("can may will");
const SELF = wordSet("this it also will");
/** After one of these, a sentence's verbs are no longer things that the tool does. */
const DISCLAIMERS = wordSet("not never no without cannot don't doesn't instead you use call how should must");
/** After one of these, the word before was a noun: "Posts include". */
const PREDICATES = wordSet("is are was were has have include can may will when after");

/** A description may open with a heading or a warning before it says what the tool does. */
const OPENING_SENTENCES = 3;
const MAX_LABEL_WORDS = 6;
const MAX_OPENER_WORDS = 14;
const STEMS = [...GRAVE, ...RUNNING, "create", "save", "store"]
  .map((verb) => verb.replace(/[ey]$/, ""))
  .join("|");
/** After the main clause only these verbs can change a verdict, and most sentences hold none. */
const MAY_MATTER = new RegExp(
  String.raw`\b(?:(?:${STEMS})(?:i?e?s|ing)\b|(?:also|will|can|may|then) (?:\w{1,12}ly )?(?:${STEMS}))`,
  "i",
);

/** The first clause is the description's main one. Directions to the caller and negations are left out. */
export function readDescription(description: string): { opening: Sentence; clauses: Clause[] } {
  const clauses: Clause[] = [];
  let opening: Sentence | undefined;
  let position = 0;
  for (const { text } of splitSentences(description)) {
    const seeksMain = clauses.length === 0 && position < OPENING_SENTENCES;
    if (!seeksMain && !MAY_MATTER.test(text)) continue;
    const { words, offsets } = splitWords(text);
    if (words.length === 0) continue;
    const sentence = { text, words, offsets };
    opening ??= sentence;
    position++;
    const head = headOf(sentence);
    if (head && ((seeksMain && (sentence === opening || head.surelyVerb)) || isAboutTool(head)))
      for (const clause of [head, ...chainedTo(head)]) clauses.push(clause);
  }
  return { opening: opening ?? { text: "", words: [], offsets: [] }, clauses };
}

function isAdverb(word: string): boolean {
  return word.length > 5 && word.endsWith("ly");
}

function clauseAt(sentence: Sentence, index: number, verb: Verb): Clause {
  const action = actionAt(sentence.words, index, verb);
  return Object.assign(action, { sentence, surelyVerb: isSurelyVerb(sentence.words, action) });
}

function isSurelyVerb(words: string[], { verb, index, object }: Action): boolean {
  const [next = "", afterNext = ""] = words.slice(index + 1, index + 3);
  // "Updates every 5 minutes".
  if (DETERMINERS.has(next))
    return next !== "every" || !/^(?:\d|few|second|minute|hour|day|week)/.test(afterNext);
  if (next === "and" || next === "or" || next === "/")
    return verb.kind === "write" && verbOf(afterNext) !== undefined;
  if (!/^\w/.test(next) || PREPOSITIONS.has(next) || PREDICATES.has(next) || isAdverb(next)) return false;
  // "Emails sorted by date", "updates relevant to a company".
  if (/(?:ed|ant|able)$/.test(next) && PREPOSITIONS.has(afterNext)) return false;
  if (verb.form === "s" || verb.kind === "write") return true;
  // "Deploy metadata to an org", "can also run code".
  return /^(?:in)?to$/.test(words[index + object.length + 1] ?? "") || words[index - 1] === "also";
}

/** The sentence's first verb: at its start, after a label ("[Billing]", "Note:") or after an opening phrase. */
function headOf(sentence: Sentence): Clause | undefined {
  const direct = verbFrom(sentence, 0);
  if (direct?.surelyVerb || (direct && reads(direct.verb))) return direct;
  const opening = sentence.words.slice(0, MAX_OPENER_WORDS);
  const from = (index: number): Clause | undefined => (index > 0 ? verbFrom(sentence, index) : undefined);
  const labelEnd = opening.slice(0, MAX_LABEL_WORDS + 1).findIndex((word) => LABEL_ENDS.has(word));
  // "A fast tool that deletes", "for speed this tool uploads", but not "the other tool that deletes".
  const isOtherTool = opening.some((word) => DISCLAIMERS.has(word) || /^(?:an)?other$/.test(word));
  return (
    from(labelEnd + 1) ??
    direct ??
    from(OPENERS.has(opening[0] ?? "") ? opening.indexOf(",") + 1 : 0) ??
    from(isOtherTool ? 0 : opening.indexOf("tool"))
  );
}

function verbFrom(sentence: Sentence, start: number): Clause | undefined {
  const { words } = sentence;
  for (let index = start; index < words.length; index++) {
    const word = words[index] ?? "";
    if (
      PREAMBLE.has(word) ||
      isAdverb(word) ||
      (INTRODUCERS.has(word) && INTRODUCED.has(words[index + 1] ?? ""))
    )
      continue;
    const verb = verbOf(word);
    const isModifier = verb?.form === "ing" && words[index - 1] !== "for" && words[index - 1] !== "allows";
    return verb && !isModifier && !/^(?:the|an?)$/.test(words[index - 1] ?? "")
      ? clauseAt(sentence, index, verb)
      : undefined;
  }
  return undefined;
}

/** "Deletes the file" and "It will delete the file" describe the tool; "Delete it later" directs the caller. */
function isAboutTool({ verb, sentence, index, object, surelyVerb }: Clause): boolean {
  const before = sentence.words.slice(0, index);
  if (!surelyVerb || before.some((word) => word === "you" || word === "to" || word.includes("_")))
    return false;
  if (before.some((word) => SELF.has(word))) return verb.form !== "ing";
  // A later line that opens with "Updates" or "Posts" is more often a heading than a verb.
  return (
    verb.form === "s" &&
    (DETERMINERS.has(object[0] ?? "") || DESTROYING.has(verb.base) || RUNNING.has(verb.base))
  );
}

/** The further verbs of "Reads the note, sends it and deletes it". */
function chainedTo(head: Clause): Clause[] {
  const { words } = head.sentence;
  const chain: Clause[] = [];
  let joined = false;
  for (let index = head.index + 1; index < words.length; index++) {
    const word = words[index] ?? "";
    if (isAdverb(word) || (joined && MODALS.has(word))) continue;
    if (DISCLAIMERS.has(word)) break;
    const verb = joined ? verbOf(word) : undefined;
    joined = JOINERS.has(word);
    if (!verb) continue;
    const clause = clauseAt(head.sentence, index, verb);
    const previous = chain.at(-1) ?? head;
    // "List, create or delete".
    if (index - previous.index <= 2 && verb.form === previous.verb.form)
      chain.push({ ...clause, surelyVerb: clause.surelyVerb || verb.kind === "write" });
    else if (continuesAction(clause, head)) chain.push(clause);
  }
  return chain;
}

/** Tells "and deletes old files" from the nouns in "with status and update time". */
function continuesAction({ verb, object, sentence, index, surelyVerb }: Clause, head: Clause): boolean {
  const previous = sentence.words[index - 1] ?? "";
  const hasArticle = DETERMINERS.has(object[0] ?? "");
  // "Returns the text after removing the markup" only tidies the answer.
  if (verb.form === "ing")
    return (
      hasArticle &&
      previous !== "or" &&
      previous !== "and" &&
      verb.base !== "remove" &&
      (GRAVE.has(verb.base) || RUNNING.has(verb.base))
    );
  if (!surelyVerb) return false;
  if (previous === "then" || previous === "also" || MODALS.has(previous)) return true;
  if (verb.form !== head.verb.form && verb.form !== "s") return false;
  if (hasArticle) return true;
  // In "jobs that create and delete volumes" and "counts inserts and deletes", the tool does neither.
  if (previous !== "and" || verbOf(sentence.words[index - 2])?.kind === "write") return false;
  return verb.form === "s" ? verb.kind === "write" : DESTROYING.has(verb.base);
}
