import { clip } from "@/lib/core/wording";
import { onlyAnswers } from "../action";
import { type Cue, WEIGHT } from "../cue";
import type { Definition } from "../definition";
import { ABOUT_ACTIONS } from "../lexicon/nouns";
import { REHEARSING, reads } from "../lexicon/verbs";
import { readName } from "../name";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun } from "../words";

const SELECTOR =
  /^(?:(?:sub_?)?(?:action|operation|command)|op|verb|mode|(?:http_|request_)?method)(?:_type|_name)?$/;
const QUOTED_WORD = /(?<=['"`])[a-z][\w-]{1,40}(?=['"`])/gi;
const HTTP_WRITE = /^(?:post|put|patch|delete)$/i;
const ADDRESS = /^(?:url|uri|path|endpoint)$/;

/** One tool with several operations writes if any of them does. */
export function operationCues(definition: Definition): Cue[] {
  const selectors = definition.parameters.filter(({ key }) => SELECTOR.test(key));
  const operations = selectors.flatMap((parameter) =>
    choicesOf(parameter).map((value) => ({ parameter, value })),
  );
  const [first] = operations;
  if (!first) return [];

  const writing = operations.find(({ value }) => stanceOf(value) === "writes");
  const reading = operations.filter(({ value }) => stanceOf(value) === "reads");
  if (!writing) {
    if (reading.length < operations.length || first.parameter.key === "mode") return [];
    return [
      { ...citeParameter(first.parameter, REASONS.operationsRead), writes: false, weight: WEIGHT.strong },
    ];
  }
  const { parameter, value } = writing;
  if (!choosesAction(parameter, reading.length > 0, definition)) return [];
  const why = REASONS.operationWrites(clip(value, 60));
  const plain = parameter.choices.length > 0 && parameter.key !== "mode" && !parameter.nested;
  return [
    { pointer: parameter.pointer, excerpt: clip(value), why, writes: true, weight: WEIGHT.decisive, plain },
  ];
}

function choicesOf({ choices, description }: Parameter): string[] {
  return choices.length > 0 ? choices : (description.match(QUOTED_WORD) ?? []);
}

function stanceOf(value: string): "reads" | "writes" | undefined {
  const { action } = readName(value);
  if (HTTP_WRITE.test(value)) return "writes";
  if (!action) return undefined;
  if (onlyAnswers(action)) return "reads";
  return action.verb.kind === "write" ? "writes" : undefined;
}

/** On a lookup, such a parameter is usually a filter: the events of `list_audit_log` whose action was "delete". */
function choosesAction(parameter: Parameter, offersReads: boolean, definition: Definition): boolean {
  const { name, parameters, clauses, topic } = definition;
  const [main] = clauses;
  if (/\bfilter/i.test(parameter.description)) return false;
  if (parameter.choices.includes("subtract")) return false;
  const looksUp = name.action ? reads(name.action.verb) : main !== undefined && onlyAnswers(main);
  if (!looksUp) return true;
  if (!offersReads || REHEARSING.has(name.action?.verb.base ?? "")) return false;
  if (!name.action) return true;
  if (hasNoun(topic, ABOUT_ACTIONS)) return false;
  return parameter.required || parameter.key === "action" || parameters.some(({ key }) => ADDRESS.test(key));
}
