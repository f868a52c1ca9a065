import { clip } from "@/lib/core/wording";
import { asString, type JsonObject } from "@/lib/json/value";
import type { Clause } from "./clause";
import type { Citation } from "./cue";
import { type Name, readName } from "./name";
import { clausesOf } from "./outline";
import { type Parameter, parametersOf } from "./parameters";
import { excerptAt, type Sentence, sentencesOf } from "./words";

/** A tool definition, parsed once for all the rules. It holds nothing from `annotations`. */
export interface Definition {
  rawName: string;
  name: Name;
  /** The description, or the title where there is none. */
  text: string;
  textPointer: string;
  sentences: Sentence[];
  clauses: Clause[];
  /** The words of the name and of the first sentence: what the tool is about. */
  topic: string[];
  parameters: Parameter[];
}

export function readDefinition(tool: JsonObject): Definition {
  const rawName = asString(tool.name) ?? "";
  const member = asString(tool.description)?.trim() ? "description" : "title";
  const text = asString(tool[member]) ?? "";
  const sentences = sentencesOf(text);
  const clauses = clausesOf(sentences);
  const name = readName(rawName, clauses[0]?.surelyVerb ? clauses[0].verb.base : undefined);
  return {
    rawName,
    name,
    text,
    textPointer: `/${member}`,
    sentences,
    clauses,
    topic: name.words.concat(sentences[0]?.words ?? []),
    parameters: parametersOf(tool),
  };
}

/** Whether the name says that the tool gets or lists records, whatever those records are about. */
export function looksUpRecords({ name }: Definition): boolean {
  return name.action?.verb.base === "get" || name.action?.verb.base === "list";
}

/** The verb of the name, or "" if it has none. */
export function namedVerb({ name }: Definition): string {
  return name.action?.verb.base ?? "";
}

/** The arguments of the call that take any text. */
export function textArguments({ parameters }: Definition): Parameter[] {
  return parameters.filter(({ freeText, nested }) => freeText && !nested);
}

export function citeName({ rawName }: Definition, why: string): Citation {
  return { pointer: rawName ? "/name" : "", excerpt: clip(rawName), why };
}

export function citeClause({ textPointer }: Definition, { sentence, index }: Clause, why: string): Citation {
  return { pointer: textPointer, excerpt: excerptAt(sentence, index), why };
}

export function citeText({ textPointer }: Definition, excerpt: string, why: string): Citation {
  return { pointer: textPointer, excerpt: clip(excerpt.trim()), why };
}

/** Cites the description from where the pattern first matches it. */
export function citeMatch(definition: Definition, pattern: RegExp, why: string): Citation | undefined {
  const start = definition.text.search(pattern);
  return start < 0 ? undefined : citeText(definition, definition.text.slice(start), why);
}
