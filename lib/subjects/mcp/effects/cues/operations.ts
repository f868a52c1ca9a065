import { clip } from "@/lib/core/wording";
import { onlyAnswers } from "../action";
import { type Cue, WEIGHT } from "../cue";
import { type Definition, namedVerb } from "../definition";
import { ABOUT_ACTIONS } from "../lexicon/nouns";
import { COMMANDING, DESTROYING, REHEARSING, RUNNING, reads } from "../lexicon/verbs";
import { isNounPhrase, readName } from "../name";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { selectorsOf } from "../selectors";
import { hasNoun } from "../words";

const QUOTED_WORD = /(?<=['"`])[a-z][\w-]{1,40}(?=['"`])/gi;
const HTTP_WRITE = /^(?:post|put|patch|delete)$/i;
const ADDRESS = /^(?:url|uri|path|endpoint)$/;

/** One tool with several operations writes if any of them does. */
export function operationCues(definition: Definition): Cue[] {
  const selectors = selectorsOf(definition);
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
  const plain = parameter.choices.length > 0 && !parameter.nested && isPlainChoice(parameter, value);
  return [
    { pointer: parameter.pointer, excerpt: clip(value), why, writes: true, weight: WEIGHT.decisive, plain },
  ];
}

/** What is run may be a query, and a mode is often only the way of answering. */
function isPlainChoice({ key }: Parameter, value: string): boolean {
  const verb = readName(value).action?.verb;
  return key === "mode" ? DESTROYING.has(verb?.base ?? "") : verb?.kind !== "light";
}

export function choicesOf({ choices, description }: Parameter): string[] {
  return choices.length > 0 ? choices : (description.match(QUOTED_WORD) ?? []);
}

function stanceOf(value: string): "reads" | "writes" | undefined {
  const name = readName(value);
  const { action } = name;
  if (HTTP_WRITE.test(value)) return "writes";
  if (!action) return undefined;
  if (onlyAnswers(action)) return "reads";
  const { kind, base } = action.verb;
  const commands = action.index === 0 && (COMMANDING.has(base) || RUNNING.has(base)) && !isNounPhrase(name);
  return kind === "write" || commands ? "writes" : undefined;
}

/** On a lookup, such a parameter is usually a filter: the events of `list_audit_log` whose action was "delete". */
function choosesAction(parameter: Parameter, offersReads: boolean, definition: Definition): boolean {
  const { name, parameters, clauses, topic } = definition;
  const [main] = clauses;
  if (/\bfilter/i.test(parameter.description)) return false;
  if (parameter.choices.includes("subtract")) return false;
  const looksUp = name.action ? reads(name.action.verb) : main !== undefined && onlyAnswers(main);
  if (!looksUp) return true;
  if (!offersReads || REHEARSING.has(namedVerb(definition))) return false;
  if (!name.action) return true;
  if (hasNoun(topic, ABOUT_ACTIONS)) return false;
  return parameter.required || parameter.key === "action" || parameters.some(({ key }) => ADDRESS.test(key));
}
