import { segmentsOf } from "./capabilities";
import type { Grammar } from "./format";

export const EVERY_SCOPE = "*:*:*";

const fits = (granted: string | undefined, wanted: string | undefined): boolean =>
  granted === "*" || granted === wanted;

/**
 * Scopes of equal length are compared part by part. IDProva's algorithm also lets a shorter resource
 * path cover a longer one, while its examples and its code do not, so that match is ambiguous.
 */
export const scopeGrammar: Grammar = {
  shape: 'three or more names joined by ":", such as "mcp:tool:files:read"',
  split(scope) {
    const parts = segmentsOf(scope);
    return parts && parts.length >= 3 ? parts : null;
  },
  compare(granted, wanted) {
    if (granted.length === 3 && granted.every((part) => part === "*")) return "covered";
    if (granted.length > wanted.length) return "uncovered";
    const last = granted.length - 1;
    if (!granted.every((part, at) => fits(part, at === last ? wanted.at(-1) : wanted[at])))
      return "uncovered";
    return granted.length === wanted.length ? "covered" : "ambiguous";
  },
};
