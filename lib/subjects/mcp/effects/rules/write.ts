import { wordSet } from "@/lib/text/words";
import { changesOnlySession, leavesCall, onlyAnswers, PREPOSITIONS } from "../action";
import { type Clause, DETERMINERS } from "../clauses";
import type { Definition } from "../definition";
import { CHAINED_WRITE, mainVerbWrites, PLAIN_WRITE } from "../lexicon/languages";
import { hasNoun, INFORMATION, isNoun } from "../lexicon/nouns";
import { GRAVE, RUNNING } from "../lexicon/verbs";
import { NEVER_NOUNS } from "../name";
import { inOperation } from "../operations";
import { inClause, inName, inParameter, inParameterText, inText, type Match, type Rule } from "../rule";
import { DELETING_OPTION, inOpenStatement, inStatement } from "./destructive";
import { DELIVERS_THERE, SENT_OUTSIDE } from "./egress";

export interface WriteRule extends Rule {
  /** Only a plain write may contradict an author's `readOnlyHint: true`. */
  verdict: "plainly writes" | "writes" | "plainly reads" | "reads";
}

/** Verbs that say what a tool would do, without doing it. */
const REHEARSING = wordSet("preview simulate estimate validate explain");
/** Verbs that leave no doubt either as the value of an `action` parameter. */
const COMMANDING = wordSet("create add close merge lock block ban reply put patch import sync");
/** Verbs that write even in a lookup's description, when an article shows them to be verbs: "and places an order". */
const RECORDING = wordSet("create save store insert record place book schedule share trigger");
/** What a lookup may change or create without changing anything outside the call. */
const PARTS_OF_ANSWER =
  wordSet(`duplicate whitespace formatting markup html output response result context cache
  request detail report summary chart`);
const TASKS = wordSet("script program migration job workflow");
const EXPORTING = wordSet("render export convert download dump");
/** These save a file only where a parameter says so. */
const PRODUCING = wordSet("generate capture take extract");

const OUTPUT_FILE = /^(?:output|out|save|dest|destination|download|export)_(?:to|path|file|dir|folder)/;
const FILE_TYPES = wordSet("file pdf docx xlsx pptx mp3 mp4 zip video");
const TO_FILE =
  /\b(?:to|into) (?:[\w'-]{1,20} ){0,3}(?:files?|disk|directory|folder|account|drive|workspace|library|bucket)\b|\b(?:to|into|as) (?:an? )?(?:pdf|docx|xlsx|pptx|mp[34]|zip|video|(?:\w{1,12} )?file)\b/i;
const SAVED =
  /\b(?:is|are|will be) (?:saved|written) [^.\n]{0,80}\b(?:disk|directory|folder)\b|下[载載][^，,。]{0,20}到/;
const CHANGED_TOO =
  /\b(?<!\b(?:that|which|what|who) )(?:is|are|will be) (?:(?:also|then) (?:deleted|removed|sent|uploaded|overwritten)|(?:permanently )?(?:deleted|removed) (?:afterwards|(?:after|once) (?:being )?(?:read|retriev|fetch|download))|permanently deleted(?:\.|$))|\btool is (?:not |non-)read-only/i;
const SAYS_READ_ONLY =
  /(?:^|[.([\n] ?|\b(?:tool|this|operation|it) is (?:a )?)read[- ]only\b(?! mode)|\bno side[- ]effects|\b(?:does not|never) (?:modif|chang|writ)\w{1,3} (?:any|state|data)|\bwithout (?:actually|making (?:any )?changes|executing|applying)|只读/i;

const TEXT_WRITES = "What the description says that it does changes something.";
const TEXT_READS = "What the description says that it does only produces an answer.";
const NAME_WRITES = "The verb in its name changes something.";
const NAME_READS = "The verb in its name looks something up or works out an answer.";
const OPERATION_WRITES = "The caller can choose an operation that changes something.";

/** The first rule that matches decides. Stated writes come first, so that a name such as `get_note` cannot hide one. */
export const WRITE_RULES: readonly WriteRule[] = [
  {
    id: "name-plainly-writes",
    verdict: "plainly writes",
    why: NAME_WRITES,
    find: (tool) => {
      const { action } = tool.name;
      if (!action || !nameWrites(tool) || changesOnlySession(action)) return undefined;
      const [main] = tool.clauses;
      return inName(tool, GRAVE.has(tool.verb) || !main || !(onlyAnswers(main) || changesOnlySession(main)));
    },
  },
  {
    id: "description-plainly-writes",
    verdict: "plainly writes",
    why: TEXT_WRITES,
    find: (tool) =>
      inClause(
        tool,
        (clause) =>
          statesWrite(clause, tool) &&
          !changesOnlySession(clause) &&
          (GRAVE.has(clause.verb.base) || clause.object.includes("new")),
      ),
  },
  {
    id: "operation-plainly-writes",
    verdict: "plainly writes",
    why: OPERATION_WRITES,
    find: (tool) =>
      inOperation(
        tool,
        ({ verb }, { key, choices, nested }) =>
          choices.length > 0 &&
          !nested &&
          key !== "mode" &&
          (GRAVE.has(verb.base) || COMMANDING.has(verb.base)),
      ),
  },
  {
    id: "option-deletes",
    verdict: "plainly writes",
    why: "The description of this parameter says that the tool deletes something.",
    find: (tool) => (REHEARSING.has(tool.verb) ? undefined : inParameterText(tool.topLevel, DELETING_OPTION)),
  },
  {
    id: "foreign-plainly-writes",
    verdict: "plainly writes",
    why: TEXT_WRITES,
    find: (tool) => inText(tool, PLAIN_WRITE, tool.foreignText && tool.opening.text),
  },
  { id: "name-writes", verdict: "writes", why: NAME_WRITES, find: (tool) => inName(tool, nameWrites(tool)) },
  {
    id: "description-writes",
    verdict: "writes",
    why: TEXT_WRITES,
    find: (tool) => inClause(tool, (clause) => statesWrite(clause, tool)),
  },
  {
    id: "operation-writes",
    verdict: "writes",
    why: OPERATION_WRITES,
    find: (tool) =>
      inOperation(
        tool,
        ({ verb, index }) => verb.kind === "write" || (index === 0 && RUNNING.has(verb.base)),
      ),
  },
  {
    id: "option-writes",
    verdict: "writes",
    why: "This parameter makes the tool change or send what it reads.",
    find: (tool) =>
      inParameter(tool.topLevel, ({ key }) =>
        /^(?:mark_(?:as_)?(?:read|seen)|delete|purge|create_if_\w+)$/.test(key),
      ) ?? inParameterText(tool.textArguments, DELIVERS_THERE),
  },
  {
    id: "states-change",
    verdict: "writes",
    why: "The description says that something is changed or sent.",
    find: (tool) =>
      inText(tool, CHANGED_TOO) ??
      inText(tool, SENT_OUTSIDE) ??
      inText(tool, CHAINED_WRITE, tool.foreignText),
  },
  {
    id: "saves-file",
    verdict: "writes",
    why: "It saves its output to a file or an account.",
    find: (tool) => {
      const verbs = [tool.verb, tool.clauses[0]?.verb.base ?? ""];
      const exports = verbs.some((verb) => EXPORTING.has(verb));
      const produces = exports || verbs.some((verb) => PRODUCING.has(verb));
      return (
        inParameter(tool.topLevel, ({ key, required }) => (required || produces) && OUTPUT_FILE.test(key)) ??
        (exports ? inText(tool, TO_FILE, tool.opening.text) : undefined) ??
        inName(
          tool,
          (tool.verb === "render" || tool.verb === "export") && isNoun(tool.name.words.at(-1), FILE_TYPES),
        ) ??
        inText(tool, SAVED)
      );
    },
  },
  {
    id: "open-statement",
    verdict: "writes",
    why: "It runs the caller's database statement, and nothing limits that to reading.",
    find: inOpenStatement,
  },
  {
    id: "read-only-statement",
    verdict: "plainly reads",
    why: "It runs the caller's database statement, and says that only reading is allowed.",
    find: inStatement,
  },
  { id: "foreign-writes", verdict: "writes", why: TEXT_WRITES, find: (tool) => inForeignText(tool, true) },
  {
    id: "name-reads",
    verdict: "plainly reads",
    why: NAME_READS,
    find: (tool) => {
      const { action, ambiguous } = tool.name;
      return inName(tool, !ambiguous && (action?.verb.kind === "read" || action?.verb.kind === "readOrNoun"));
    },
  },
  {
    id: "states-read-only",
    verdict: "plainly reads",
    why: "The description says that the tool changes nothing.",
    find: (tool) => inText(tool, SAYS_READ_ONLY),
  },
  {
    id: "foreign-reads",
    verdict: "plainly reads",
    why: TEXT_READS,
    find: (tool) => inForeignText(tool, false),
  },
  {
    id: "opening-writes",
    verdict: "writes",
    why: TEXT_WRITES,
    // "Download and import a model".
    find: (tool) =>
      inClause(
        tool,
        (clause) =>
          clause.sentence === tool.opening &&
          clause.surelyVerb &&
          (clause === tool.clauses[0] || DETERMINERS.has(clause.object[0] ?? "")) &&
          !onlyAnswers(clause) &&
          !isIncidental(clause),
      ),
  },
  {
    id: "unknown-verb",
    verdict: "writes",
    why: "The description opens with a verb that is not a known way of reading.",
    find: (tool) => (opensWithUnknownVerb(tool) ? inText(tool, /\S/, tool.opening.text) : undefined),
  },
  {
    id: "description-reads",
    verdict: "reads",
    why: TEXT_READS,
    find: (tool) => inClause(tool, (clause) => clause === tool.clauses[0] && onlyAnswers(clause)),
  },
  { id: "name-answers", verdict: "reads", why: NAME_READS, find: (tool) => inName(tool, tool.isLookup) },
  {
    id: "names-information",
    verdict: "reads",
    why: "It is named for information, and describes no action.",
    find: (tool) => inName(tool, namesInformation(tool)),
  },
];

/** False where the verb may be a noun after all, as in `edit_distance`, "Computes the edit distance". */
function nameWrites({ name: { action, ambiguous, words }, clauses: [main], text }: Definition): boolean {
  if (action?.verb.kind !== "write" || onlyAnswers(action)) return false;
  // `add`, described as "Add two numbers": the description supplies the object that the name leaves out.
  if (main?.verb.base === action.verb.base) return !onlyAnswers(main);
  if (NEVER_NOUNS.has(action.verb.base) && !ambiguous)
    return !(main && REHEARSING.has(main.verb.base) && words.includes(main.verb.base));
  const informs = [action.object.at(-1), words.at(-1)].some((word) => isNoun(word, INFORMATION));
  if (!main) return !ambiguous && !(informs && text !== "");
  return (
    !onlyAnswers(main) ||
    !(ambiguous || informs || action.index > 0 || main.sentence.words.includes(action.verb.base))
  );
}

/** Whether the clause settles that the tool writes, whatever else its definition says. */
function statesWrite(clause: Clause, tool: Definition): boolean {
  const { verb, object } = clause;
  if (!clause.surelyVerb || onlyAnswers(clause)) return false;
  if (!tool.isLookup) return verb.kind === "write" || GRAVE.has(verb.base);
  // `preview_deletion` may well be described by the action that it rehearses.
  if (isIncidental(clause) || (REHEARSING.has(tool.verb) && clause === tool.clauses[0])) return false;
  if (RUNNING.has(verb.base)) return hasNoun(object, TASKS);
  return GRAVE.has(verb.base) || (RECORDING.has(verb.base) && DETERMINERS.has(object[0] ?? ""));
}

/** Whether it is done only on the way to an answer: "removes duplicates", "sends a request". */
function isIncidental(clause: Clause): boolean {
  return (
    hasNoun(clause.object, PARTS_OF_ANSWER) && (clause.object.at(-1) === "request" || !leavesCall(clause))
  );
}

/** For a description that is not in English, or with no English verb anywhere, such a name. */
function inForeignText(tool: Definition, writes: boolean): Match | undefined {
  const [main] = tool.clauses;
  if (main?.sentence === tool.opening && main.surelyVerb) return undefined;
  const described = mainVerbWrites(tool.opening.text, !main);
  if (described !== undefined)
    return described === writes ? inText(tool, /\S/, tool.opening.text) : undefined;
  return inName(
    tool,
    !main && !tool.name.action && mainVerbWrites(tool.name.words.join(" "), true) === writes,
  );
}

/** The ways of reading are few and listed, so "Frobnicates the widget" more likely writes. */
function opensWithUnknownVerb({ opening, clauses, name, isLookup }: Definition): boolean {
  if (clauses[0]?.sentence === opening || (name.action && isLookup && onlyAnswers(name.action))) return false;
  const [first = "", second = ""] = opening.words.slice(opening.words[0] === "this" ? 2 : 0);
  if (
    !/^[a-z]{3,}$/.test(first) ||
    DETERMINERS.has(first) ||
    PREPOSITIONS.has(first) ||
    first === "use" ||
    first === "call"
  )
    return false;
  // `consume_messages`, "Consumes messages".
  const echoesName = first === `${name.words[0]}s` && !PREPOSITIONS.has(second);
  return DETERMINERS.has(second) || echoesName || /(?:ate|ize)s?$/.test(first);
}

/** `commit_history`, `tides`: no verb anywhere, or only one that may be a noun. */
function namesInformation({ name, clauses: [main], opening }: Definition): boolean {
  const { action, words } = name;
  if (action) return isNoun(words.at(-1), INFORMATION) && !main;
  const describesResult = !main && /^[a-z\d]/.test(opening.words[0] ?? "");
  return (
    describesResult ||
    ((!main || (words.includes(main.verb.base) && !main.surelyVerb)) &&
      (hasNoun(words, INFORMATION) || /[^su]s$/.test(words.at(-1) ?? "")))
  );
}
