import { wordSet } from "@/lib/text/words";
import type { Clause } from "../clauses";

import { RUNS_ANY_CODE, RUNS_CODE } from "../lexicon/languages";
import { hasNoun, INFORMATION, isNoun, SQL } from "../lexicon/nouns";
import { RUNNING, reads } from "../lexicon/verbs";
import { inOperation } from "../operations";
import type { Parameter } from "../parameters";
import { inClause, inName, inParameter, inParameterText, inText, type Rule } from "../rule";

const CODE = wordSet(`command cmd code script shell bash powershell python javascript js applescript cell
  notebook snippet container pod`);
/** Words that leave the choice of code with the caller: "any shell command", but not "the status command". */
const OPEN_CHOICE = wordSet(
  "a an the any arbitrary custom given provided specified one or more multiple system terminal",
);
const INTERPRETERS = wordSet("bash shell powershell terminal repl exec eval ssh cli");
const FEEDING = wordSet("write send type");
const TERMINALS = wordSet("terminal shell repl tmux stdin process");
/** What goes on to run the command that it is given. */
const RUNTIMES = wordSet("container pod cron cronjob job interpreter repl sandbox sandboxed execution");

const CODE_KEY =
  /^(?:(?:shell|bash|cli|ssh|python|js|source)_)?(?:commands?|cmds?|code|script)(?:_(?:line|text|content|body))?$/;
/** These take code only where the tool speaks of running it. */
const MAYBE_CODE_KEY =
  /^(?:expression|function|source|input|args|image)$|_(?:function|script|command|code)$|^script_/;
const IDENTIFIER =
  /\b(?:stock|fund|country|currency|status|error|coupon|postal|authorization) code|(?:股票|基金)代[码碼]/i;
/** "Command to run on each match", whatever the parameter is called. */
const SAYS_RUN =
  /^(?:(?!sql)[\w()#-]{1,12}:? ){0,3}(?:commands?|script|code)(?: line| string)? to (?:be )?(?:run|execute|eval)|^(?:run|execute)s? this (?:command|script|code)\b/i;
const SAYS_SOURCE =
  /\b(?:javascript|python|shell) (?:function|expression|code|script)|\bfunction (?:as (?:a )?string|body)/i;

/** Whether the tool runs commands or code that the caller supplies. */
export const EXECUTION_RULES: readonly Rule[] = [
  {
    id: "description-runs-code",
    why: "The description says that it runs commands or code.",
    find: (tool) => {
      if (!tool.clauses.some(({ verb }) => RUNNING.has(verb.base))) return undefined;
      const takesCode = tool.parameters.some(
        (parameter) => parameter.freeText && (isCode(parameter) || MAYBE_CODE_KEY.test(parameter.key)),
      );
      return inClause(tool, (clause) => runsCode(clause, takesCode));
    },
  },
  {
    id: "feeds-terminal",
    why: "It types the caller's text into a terminal or a process.",
    find: (tool) =>
      inName(
        tool,
        FEEDING.has(tool.verb) && hasNoun(tool.topic, TERMINALS) && !/control|signal/i.test(tool.rawName),
      ) ??
      inClause(
        tool,
        ({ verb, object, destination }) =>
          FEEDING.has(verb.base) && object[0] === "input" && hasNoun(destination, TERMINALS),
      ),
  },
  {
    id: "name-runs-code",
    why: "The name says that it runs commands or code.",
    find: (tool) => {
      const { words, action } = tool.name;
      if (!action)
        return inName(
          tool,
          hasNoun(words, INTERPRETERS) && !hasNoun(words, INFORMATION) && tool.textArguments.some(isCode),
        );
      if (!RUNNING.has(tool.verb) || hasNoun(tool.topic, SQL)) return undefined;
      return inName(
        tool,
        isNoun(action.object.at(-1) ?? words[action.index - 1], CODE) ||
          (!reads(action.verb) && tool.textArguments.some(isCode)),
      );
    },
  },
  {
    id: "parameter-is-run",
    why: "This parameter takes a command or code to run.",
    find: (tool) => {
      // `check_command` and `explain_script` take code in order to talk about it.
      if (tool.isLookup && hasNoun(tool.name.words, CODE)) return undefined;
      const said = inParameterText(tool.textArguments, SAYS_RUN);
      if (said || tool.isLookup) return said;
      const runs = RUNNING.has(tool.clauses[0]?.verb.base ?? "");
      const code = inParameter(tool.textArguments, isCode);
      if (code && (hasNoun(tool.topic, RUNTIMES) || inOperation(tool, ({ verb }) => RUNNING.has(verb.base))))
        return code;
      return inParameter(
        tool.textArguments,
        ({ key, description }) => (runs || MAYBE_CODE_KEY.test(key)) && SAYS_SOURCE.test(description),
      );
    },
  },
  {
    id: "foreign-runs-code",
    why: "The description says that it runs commands or code.",
    find: (tool) =>
      inText(
        tool,
        !tool.isLookup && tool.textArguments.some(isCode) ? RUNS_CODE : RUNS_ANY_CODE,
        tool.foreignText,
      ),
  },
];

function isCode({ key, description }: Parameter): boolean {
  return CODE_KEY.test(key) && !IDENTIFIER.test(description);
}

/** "Runs a shell command" leaves the choice to the caller; "Runs the status command" needs a parameter for it. */
function runsCode({ verb, object, sentence, index }: Clause, takesCode: boolean): boolean {
  if (!RUNNING.has(verb.base) || hasNoun(object, SQL)) return false;
  // "Adds a cell and executes it".
  if (object[0] === "it") return hasNoun(sentence.words.slice(Math.max(0, index - 12), index), CODE);
  if (!hasNoun(object, CODE) || /^(?:review|analysis|analyzer|quality)$/.test(object.at(-1) ?? ""))
    return false;
  return (
    takesCode ||
    object.at(-1) === "code" ||
    object.every((word) => OPEN_CHOICE.has(word) || isNoun(word, CODE))
  );
}
