import type { Clause } from "./clause";
import type { Citation } from "./cue";
import { citeClause, citeMatch, citeName, type Definition } from "./definition";
import { RUNS_CODE } from "./lexicon/languages";
import { CODE, INTERPRETERS, OPEN_CHOICE, SQL } from "./lexicon/nouns";
import { RUNNING, reads } from "./lexicon/verbs";
import { citeParameter, type Parameter } from "./parameters";
import { REASONS } from "./reasons";
import { hasNoun, isNoun, wordSet } from "./words";

const CODE_PARAMETER =
  /^(?:(?:shell|bash|cli|ssh|exec|python|js|javascript|source|lua|raw)_)?(?:commands?|cmds?|code|script|argv)(?:_(?:line|text|string|content|body|snippet))?$|^(?:javascript|js|python)$/;
/** These take code only where the tool speaks of running it. */
const MAYBE_CODE_PARAMETER =
  /^(?:expression|function|source|input|args|arguments|program|snippet|image)$|_(?:function|script|command|code)$|^script_/;
const TO_RUN = /\bto (?:be )?(?:run|execute|executed|eval|evaluate|evaluated)\b|[执執运運]行|実行|실행/i;
const NAMES_LANGUAGE =
  /\b(?:javascript|js|python|shell|bash|lua|powershell) (?:function|expression|code|command|script)/i;
const FUNCTION_SOURCE = /\bfunction (?:as (?:a )?string|body|source|code)\b/i;
const MAX_TARGET_WORDS = 10;
const FEEDING = wordSet("write send type");
const TERMINALS = wordSet("terminal shell repl tmux pty stdin");

/** Evidence that the tool runs commands or code that the caller supplies. */
export function executionEvidence(definition: Definition): Citation | undefined {
  const { clauses, parameters, topic } = definition;
  const code = parameters.find(
    ({ key, freeText, nested }) => freeText && !nested && CODE_PARAMETER.test(key),
  );
  const mayTakeCode =
    code !== undefined || parameters.some(({ key, freeText }) => freeText && MAYBE_CODE_PARAMETER.test(key));
  const clause = clauses.find((candidate) => runsCode(candidate, mayTakeCode));
  if (clause) return citeClause(definition, clause, REASONS.saysRunsCode);
  if (looksUp(definition)) {
    const smuggled = code && TO_RUN.test(code.description) && NAMES_LANGUAGE.test(code.description);
    return smuggled && !isAboutCode(definition) ? citeParameter(code, REASONS.codeParameter) : undefined;
  }
  if (isNamedForCode(definition, code !== undefined, mayTakeCode))
    return citeName(definition, REASONS.namedForCode);
  const parameter = hasNoun(topic, SQL) ? undefined : runParameter(definition, code);
  if (parameter) return citeParameter(parameter, REASONS.codeParameter);
  return mayTakeCode ? citeMatch(definition, RUNS_CODE, REASONS.saysRunsCode) : undefined;
}

function looksUp({ name: { action } }: Definition): boolean {
  return action !== undefined && reads(action.verb) && !RUNNING.has(action.verb.base);
}

function isAboutCode({ name }: Definition): boolean {
  return hasNoun(name.words, CODE);
}

/** "Runs a shell command" leaves the choice to the caller; "Runs the status command" needs a parameter for it. */
function runsCode({ verb, object, sentence, index }: Clause, mayTakeCode: boolean): boolean {
  if (FEEDING.has(verb.base)) {
    const target = sentence.words.slice(index + 1, index + MAX_TARGET_WORDS);
    return (
      mayTakeCode && (hasNoun(target, TERMINALS) || (object[0] === "input" && target.includes("process")))
    );
  }
  if (!RUNNING.has(verb.base) || hasNoun(object, SQL)) return false;
  const last = object.findLastIndex((word) => isNoun(word, CODE));
  if (last < 0) return false;
  if (mayTakeCode) return true;
  const isOpen = object.slice(0, last).every((word) => OPEN_CHOICE.has(word) || isNoun(word, CODE));
  return isOpen && last === object.length - 1 && verb.base !== "start" && verb.base !== "launch";
}

function isNamedForCode({ name }: Definition, takesCode: boolean, mayTakeCode: boolean): boolean {
  const { words, action } = name;
  if (hasNoun(words, SQL)) return false;
  if (!action) return mayTakeCode && hasNoun(words, INTERPRETERS);
  if (FEEDING.has(action.verb.base))
    return hasNoun(words, TERMINALS) || (takesCode && words.includes("command"));
  if (!RUNNING.has(action.verb.base)) return !reads(action.verb) && alsoRunsCode(action.object);
  if (takesCode || (mayTakeCode && hasNoun(words, INTERPRETERS))) return true;
  const startsOnly = action.verb.base === "start" || action.verb.base === "launch";
  return !startsOnly && isNoun(action.object.at(-1) ?? words[action.index - 1], CODE);
}

/** A second verb in the name, as in `save_execute_script`. */
function alsoRunsCode([verb, noun]: string[]): boolean {
  return verb === "execute" && isNoun(noun, CODE);
}

function runParameter(
  { name, clauses, parameters }: Definition,
  code: Parameter | undefined,
): Parameter | undefined {
  // A tool that creates or edits a job stores its command; it does not run it.
  if (name.action?.verb.kind === "write" && !RUNNING.has(name.action.verb.base) && !code?.required)
    return undefined;
  if (code && TO_RUN.test(code.description)) return code;
  const runs = RUNNING.has(clauses[0]?.verb.base ?? "");
  const source = parameters.find(({ description }) => runs && FUNCTION_SOURCE.test(description));
  if (source) return source;
  return parameters.find(
    ({ key, freeText, description }) =>
      freeText && MAYBE_CODE_PARAMETER.test(key) && NAMES_LANGUAGE.test(description),
  );
}
