import type { Definition } from "./definition";
import type { Parameter } from "./parameters";
import { identifierWords, type WordSet } from "./words";

const SELECTOR =
  /^(?:(?:sub_?)?(?:action|operation|command)|op|verb|mode|(?:http_|request_)?method)(?:_type|_name)?$/;

/** The parameters that choose among several operations of one tool. */
export function selectorsOf({ parameters }: Definition): Parameter[] {
  return parameters.filter(({ key }) => SELECTOR.test(key));
}

/** Whether the caller can choose an operation that starts with one of the verbs. */
export function offersOperation(definition: Definition, verbs: WordSet): boolean {
  return selectorsOf(definition).some(({ choices }) =>
    choices.some((value) => verbs.has(identifierWords(value)[0] ?? "")),
  );
}
