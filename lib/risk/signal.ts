import type { RuleId } from "./rules";

/** UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

/** One rule's match within one string. */
export interface Signal extends Span {
  rule: RuleId;
  decoded?: string;
  /** The words that weighed most, where no pattern says why. */
  cues?: string[];
  /** The wording is quoted or described rather than addressed to the model, so it is reported as low. */
  mentioned?: boolean;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** `matchAll` without its copy of the expression, which costs more than searching a short string. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
