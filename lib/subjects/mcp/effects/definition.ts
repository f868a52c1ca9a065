import { asString, type JsonObject } from "@/lib/json/value";
import { onlyAnswers } from "./action";
import { type Clause, clausesOf, type Sentence, sentencesOf } from "./clauses";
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
}

export function readDefinition(tool: JsonObject): Definition {
  const rawName = asString(tool.name) ?? "";
  const member = asString(tool.description)?.trim() ? "description" : "title";
  const text = asString(tool[member]) ?? "";
  const sentences = sentencesOf(text);
  const opening = sentences[0] ?? { text: "", words: [], offsets: [] };
  const clauses = clausesOf(sentences);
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
    clauses,
    topic: name.words.concat(opening.words),
    isLookup:
      (action !== undefined && onlyAnswers(action)) ||
      (action?.verb.kind !== "write" && main !== undefined && onlyAnswers(main)),
    parameters,
    topLevel,
    textArguments: topLevel.filter(({ freeText }) => freeText),
  };
}
