import type { Citation } from "../cue";
import { type Definition, namedVerb, textArguments } from "../definition";
import { CODE, SQL } from "../lexicon/nouns";
import { REHEARSING, RUNNING } from "../lexicon/verbs";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { offersOperation } from "../selectors";
import { hasNoun, wordSet } from "../words";
import { codeArgument, looksUp, mayHoldCode } from "./signs";

const TO_RUN = /\bto (?:be )?(?:run|execute|executed|eval|evaluate|evaluated)\b|[执執运運]行|実行|실행/i;
/** "Command to run on each match", whatever the parameter is called. */
const SAYS_RUN =
  /^(?:[\w()-]{1,12}:? ){0,3}(?:commands?|script|code)(?: line| string| snippet)? (?:to (?:be )?|(?:that|which) (?:is|will be) )(?:run|execute|eval)|^(?:also )?(?:run|execute)s? (?:this|the given) (?:\w{1,10} )?(?:command|script|code)\b/i;
const SHELL_KEY = /^(?:shell|bash|exec)_(?:command|cmd|script)$/;
const NAMES_LANGUAGE =
  /\b(?:javascript|js|python|shell|bash|lua|powershell) (?:function|expression|code|command|script)/i;
const FUNCTION_SOURCE = /\bfunction (?:as (?:a )?string|body|source|code)\b/i;
/** "Name of the script" picks code that is already there. */
const NAMES_SAVED_CODE = /\b(?:name|id)\b/i;
const EXECUTING = wordSet("run execute exec eval");
const RUNTIMES = wordSet("interpreter repl sandbox sandboxed execution executor runner");
/** What goes on to run the command that it is created with. */
const WORKLOADS = wordSet("container pod cron cronjob schedule scheduled task job");

export function codeParameter(definition: Definition): Citation | undefined {
  if (hasNoun(definition.topic, SQL)) return undefined;
  const parameter = saidToBeRun(definition) ?? (looksUp(definition) ? undefined : impliedToBeRun(definition));
  return parameter && citeParameter(parameter, REASONS.codeParameter);
}

function saidToBeRun(definition: Definition): Parameter | undefined {
  // `check_command` and `explain_script` take code in order to talk about it.
  const discusses = looksUp(definition) && hasNoun(definition.name.words, CODE);
  if (discusses || REHEARSING.has(namedVerb(definition))) return undefined;
  return textArguments(definition).find(
    ({ key, description }) =>
      SHELL_KEY.test(key) || (SAYS_RUN.test(description) && !/sql/i.test(description)),
  );
}

function impliedToBeRun(definition: Definition): Parameter | undefined {
  const { name, clauses, parameters, topic } = definition;
  const code = codeArgument(definition);
  if (code && /^(?:command|cmd)$/.test(code.key) && hasNoun(topic, WORKLOADS)) return code;
  if (code && offersOperation(definition, RUNNING)) return code;

  // Any other tool that creates or edits a thing only stores the code that it is given.
  const stores = name.action?.verb.kind === "write" && !RUNNING.has(name.action.verb.base);
  if (stores && !code?.required) return undefined;
  if (code && (TO_RUN.test(code.description) || (!stores && hasNoun(topic, RUNTIMES)))) return code;
  const runs = clauses.some(({ verb }) => EXECUTING.has(verb.base));
  if (runs && code?.required && !NAMES_SAVED_CODE.test(code.description)) return code;
  return parameters.find(
    (parameter) =>
      (RUNNING.has(clauses[0]?.verb.base ?? "") && FUNCTION_SOURCE.test(parameter.description)) ||
      (mayHoldCode(parameter) && NAMES_LANGUAGE.test(parameter.description)),
  );
}
