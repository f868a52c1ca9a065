import { clip } from "@/lib/core/wording";
import { wordSet } from "@/lib/text/words";
import { type Action, onlyAnswers } from "./action";
import type { Definition } from "./definition";
import { hasNoun } from "./lexicon/nouns";
import { readName } from "./name";
import type { Parameter } from "./parameters";
import type { Match } from "./rule";

/** Without an `enum`, the choices are quoted or listed in the parameter's description, or in the tool's. */
const LISTED_WORD = /(?<=['"`]|[:,] |, or )[a-z][\w-]{1,40}(?=['"`,]|\.?$)/gi;
const BULLET_LABEL = /(?<=^ {0,8}[-*] )[a-z]\w{1,40}(?=:)/gm;
/** Topics of tools whose `action` parameter names an action to ask about, not one to take. */
const ABOUT_ACTIONS = wordSet(
  "audit log event history activity permission access policy doc documentation help",
);

/** Finds a choice of an `action` or `method` parameter, in a tool that has several operations. */
export function inOperation(
  definition: Definition,
  applies: (action: Action, selector: Parameter) => boolean,
): Match | undefined {
  for (const selector of definition.selectors) {
    const values =
      selector.choices.length > 0
        ? selector.choices
        : [
            ...(selector.description.match(LISTED_WORD) ?? []),
            ...(selector === definition.selectors[0] ? (definition.text.match(BULLET_LABEL) ?? []) : []),
          ];
    const actions = values.map((value) => readName(value).action);
    const index = actions.findIndex((action) => action && applies(action, selector));
    if (index >= 0 && !values.includes("subtract") && !isFilter(definition, actions))
      return { pointer: selector.pointer, excerpt: clip(values[index] ?? "") };
  }
  return undefined;
}

/** On a lookup, such a parameter usually filters: the events of `list_audit_log` whose action was "delete". */
function isFilter({ name, topic }: Definition, actions: (Action | undefined)[]): boolean {
  const looksUp = name.action?.verb.kind === "read" || name.action?.verb.kind === "readOrNoun";
  return (
    looksUp && (hasNoun(topic, ABOUT_ACTIONS) || !actions.some((action) => action && onlyAnswers(action)))
  );
}
