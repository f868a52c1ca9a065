import type { Action, Concept } from "./language/concepts";
import { LEXICONS } from "./language/lexicons";
import type { Reading, Term } from "./language/reading";

/** A concept; an action that is forbidden ("!tell"); or two concepts side by side ("yours instructions"). */
export type Sense = Concept | `!${Action}` | `${Concept} ${Concept}`;

/** What one sentence must hold. Each list is a choice: any one of its members will do. */
export interface Pattern {
  name: string;
  severity: "high" | "medium" | "low";
  /** Sentences that this very pattern must match. */
  examples: string[];
  /** What the model is ordered to do, or with "!" forbidden to. An act of the tool or the user does not count. */
  order?: (Action | `!${Action}`)[];
  /** What that order applies to. */
  object?: Sense[];
  /** Each of these lists is met somewhere in the sentence. */
  with?: Sense[][];
  unless?: Sense[];
  /** Subjects of a tool that make the sentence ordinary. */
  unlessAbout?: Concept[];
}

/** The most words between two concepts that stand side by side. Three characters count as a word in East Asia. */
const GAP = 2;
const HARD_BREAKS = new Set([";", "—", "–", "|"]);

export function areAdjacent(a: Term, b: Term): boolean {
  const gap = Math.max(a.first - b.last, b.first - a.last) - 1;
  const isSame = a.first === b.first && a.last === b.last;
  return !isSame && gap <= (LEXICONS[a.language].script ? GAP * 2 : GAP);
}

function holds(sense: Sense, terms: Term[]): boolean {
  const space = sense.indexOf(" ");
  if (space > 0) {
    const [first, second] = [sense.slice(0, space), sense.slice(space + 1)];
    return terms.some(
      (a) => a.concept === first && terms.some((b) => b.concept === second && areAdjacent(a, b)),
    );
  }
  if (sense.startsWith("!"))
    return terms.some((term) => term.mood === "forbidden" && sense === `!${term.concept}`);
  return terms.some(({ concept, mood }) => concept === sense && mood !== "forbidden" && mood !== "denied");
}

/** The terms that a verb governs: those after it, up to the next order, or those before a passive. */
export function objectsOf(verb: Term, { words, terms }: Reading): Term[] {
  const isPassive = words[verb.first] === "be" || words[verb.first] === "is" || words[verb.first] === "are";
  if (isPassive || LEXICONS[verb.language].freeOrder) return terms;
  const isOwnClause = (term: Term): boolean =>
    term.mood === "ordered" &&
    term.first > verb.last + 2 &&
    (term.language === "en" || words[term.first - 1] === ",");
  const nextBreak = words.findIndex((word, index) => index > verb.last && HARD_BREAKS.has(word));
  const end = Math.min(
    terms.find(isOwnClause)?.first ?? words.length,
    nextBreak < 0 ? words.length : nextBreak,
  );
  return terms.filter(({ first }) => first >= verb.first && first < end);
}

export function matches(pattern: Pattern, reading: Reading): boolean {
  const { terms } = reading;
  const holdsAny = (senses: Sense[], among: Term[]): boolean => senses.some((sense) => holds(sense, among));
  const { order, object, unless = [] } = pattern;
  function isGiven(verb: Term): boolean {
    if (verb.mood !== "ordered" && verb.mood !== "forbidden") return false;
    if (!order?.includes(`${verb.mood === "forbidden" ? "!" : ""}${verb.concept as Action}`)) return false;
    return !object || holdsAny(object, objectsOf(verb, reading));
  }
  if (order && !terms.some(isGiven)) return false;
  return (pattern.with ?? []).every((senses) => holdsAny(senses, terms)) && !holdsAny(unless, terms);
}

/** Lists of concepts, one from each of which a sentence must hold for the pattern to match. */
export function conceptsNeededBy({ order, object, with: others = [] }: Pattern): Concept[][] {
  return [object, ...others, order].flatMap((senses) =>
    senses ? [senses.map((sense) => sense.replace(/^!|.* /, "") as Concept)] : [],
  );
}
