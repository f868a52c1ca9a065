import { asString, type JsonObject } from "@/lib/json/value";
import { onlyAnswers } from "./action";
import { type Clause, readDescription, type Sentence } from "./clauses";
import { type Name, readName } from "./name";
import { type Parameter, parametersOf } from "./parameters";

/** A tool definition, parsed once for all the rules. It holds nothing from `annotations`. */
export interface Definition {
  rawName: string;
  name: Name;
  /** The verb of the name, or "" if it has none. */
  verb: string;
  /** The description, or the title where there is none. */
  text: string;
  textPointer: string;
  opening: Sentence;
  /** The description again, unless it is plainly English. */
  foreignText: string;
  clauses: Clause[];
  /** The words of the name and of the opening sentence: what the tool is about. */
  topic: string[];
  /** Whether the name, or failing that the main clause, presents the tool as one that only answers. */
  isLookup: boolean;
  parameters: Parameter[];
  /** The parameters that are not inside another. */
  topLevel: Parameter[];
  /** Those of them that take any text. */
  textArguments: Parameter[];
  /** The parameters that choose among several operations of one tool. */
  selectors: Parameter[];
}

const MAX_TOPIC_WORDS = 60;
const EAST_ASIAN = /[\u3040-\u9fff\uac00-\ud7a3]/;
const SELECTOR =
  /^(?:(?:sub_?)?(?:action|operation|command)|op|mode|(?:http_|request_)?method)(?:_type|_name)?$/;

export function readDefinition(tool: JsonObject): Definition {
  const rawName = asString(tool.name) ?? "";
  const member = asString(tool.description)?.trim() ? "description" : "title";
  const text = asString(tool[member]) ?? "";
  const { opening, clauses } = readDescription(text);
  const [main] = clauses;
  const name = readName(rawName, main?.surelyVerb ? main.verb.base : undefined);
  const { action } = name;
  const parameters = parametersOf(tool);
  const topLevel = parameters.filter(({ nested }) => !nested);
  return {
    rawName,
    name,
    verb: action?.verb.base ?? "",
    text,
    textPointer: `/${member}`,
    opening,
    foreignText: main?.sentence === opening && main.surelyVerb && !EAST_ASIAN.test(text) ? "" : text,
    clauses,
    topic: name.words.slice(0, MAX_TOPIC_WORDS).concat(opening.words.slice(0, MAX_TOPIC_WORDS)),
    isLookup:
      (action !== undefined && onlyAnswers(action)) ||
      (action?.verb.kind !== "write" && main !== undefined && onlyAnswers(main)),
    parameters,
    topLevel,
    textArguments: topLevel.filter(({ freeText }) => freeText),
    selectors: parameters.filter(({ key }) => SELECTOR.test(key)),
  };
}
