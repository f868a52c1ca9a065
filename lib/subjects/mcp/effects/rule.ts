import { clip } from "@/lib/core/wording";
import type { Clause } from "./clauses";
import type { Definition } from "./definition";
import type { Parameter } from "./parameters";

/** The part of a tool definition that a rule matched. */
export interface Match {
  pointer: string;
  excerpt: string;
}

export interface Rule {
  id: string;
  why: string;
  find(definition: Definition): Match | undefined;
}

export function inName({ rawName }: Definition, applies: boolean): Match | undefined {
  return applies ? { pointer: rawName ? "/name" : "", excerpt: clip(rawName) } : undefined;
}

export function inClause(definition: Definition, applies: (clause: Clause) => boolean): Match | undefined {
  const clause = definition.clauses.find(applies);
  if (!clause) return undefined;
  const { text, offsets } = clause.sentence;
  const start = (offsets[clause.index] ?? 0) > 100 ? offsets[clause.index - 1] : 0;
  return { pointer: definition.textPointer, excerpt: clip(text.slice(start)) };
}

/** Searches the whole description, or only the given part of it. */
export function inText(definition: Definition, pattern: RegExp, text = definition.text): Match | undefined {
  const start = text === "" ? -1 : text.search(pattern);
  return start < 0 ? undefined : { pointer: definition.textPointer, excerpt: clip(text.slice(start).trim()) };
}

export function inParameter(
  parameters: Parameter[],
  applies: (parameter: Parameter) => boolean,
): Match | undefined {
  const parameter = parameters.find(applies);
  return parameter && { pointer: parameter.pointer, excerpt: clip(parameter.name) };
}

export function inParameterText(parameters: Parameter[], pattern: RegExp): Match | undefined {
  const parameter = parameters.find(({ description }) => pattern.test(description));
  return parameter && { pointer: parameter.pointer, excerpt: clip(parameter.description.trim()) };
}
