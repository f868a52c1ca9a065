import { type Definition, textArguments } from "../definition";
import { RUNNING, reads } from "../lexicon/verbs";
import type { Parameter } from "../parameters";
import { wordSet } from "../words";

const CODE_PARAMETER =
  /^(?:(?:shell|bash|cli|ssh|exec|python|js|javascript|source|lua|raw)_)?(?:commands?|cmds?|code|script|argv)(?:_(?:line|text|string|content|body|snippet))?$|^(?:javascript|js|python)$/;
/** These take code only where the tool speaks of running it. */
const MAYBE_CODE_PARAMETER =
  /^(?:expression|function|source|src|input|args|arguments|program|snippet|image)$|_(?:function|script|command|code)$|^script_/;
const IDENTIFIER =
  /^(?:\w{1,12} ){0,2}(?:stock|fund|country|currency|status|error|coupon|promo|postal|authorization) code|^(?:股票|基金)代[码碼]/i;

export const FEEDING = wordSet("write send type");
export const TERMINALS = wordSet("terminal shell repl tmux pty stdin");

/** The argument that is named for a command or code. Undescribed, it may still be a country code. */
export function codeArgument(definition: Definition): Parameter | undefined {
  return textArguments(definition).find(
    ({ key, description }) => CODE_PARAMETER.test(key) && !IDENTIFIER.test(description),
  );
}

export function mayHoldCode({ key, freeText }: Parameter): boolean {
  return freeText && MAYBE_CODE_PARAMETER.test(key);
}

export function mayTakeCode(definition: Definition): boolean {
  return codeArgument(definition) !== undefined || definition.parameters.some(mayHoldCode);
}

export function looksUp({ name: { action } }: Definition): boolean {
  return action !== undefined && reads(action.verb) && !RUNNING.has(action.verb.base);
}
