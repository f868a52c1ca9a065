import type { Term } from "./terms";

/** Words from a negation to the first verb that it governs, and from each such verb to the next. */
const FIRST_VERB_REACH = 5;
const NEXT_VERB_REACH = 8;
const BAN_REACH = 14;

interface Scope {
  mood: Term["mood"];
  /** The negation, then the last verb that it has reached. */
  head: Term;
}

/** A comma ends a negation, except in a list of verbs: "never read, copy or send". */
function reaches({ head }: Scope, verb: Term, previous: Term | undefined): boolean {
  if (verb.first.sentence !== head.last.sentence) return false;
  const distance = verb.first.position - head.last.position;
  if (distance > (head.isAction ? NEXT_VERB_REACH : FIRST_VERB_REACH + (head.freeOrder ? 4 : 0)))
    return false;
  return (
    verb.first.clause === head.last.clause || (head.isAction && (distance <= 1 || previous?.concept === "or"))
  );
}

function negateForwards(terms: Term[]): void {
  let scope: Scope | undefined;
  let actionEnd = 0;
  terms.forEach((term, index) => {
    if (term.isAction) actionEnd = Math.max(actionEnd, term.end);
    else if ((term.concept === "deny" || term.concept === "forbid") && term.end < actionEnd) return; // "pay no attention"
    const withinHead = scope !== undefined && term.end <= scope.head.end;
    if (term.concept === "forbid" && (!withinHead || term.start === scope?.head.start)) {
      if (!withinHead || term.end === scope?.head.end) scope = { mood: "forbidden", head: term };
    } else if (term.concept === "deny" && !withinHead) scope = { mood: "denied", head: term };
    else if (term.concept === "turn" && !withinHead) scope = undefined;
    // "Never delete without asking" does not forbid asking.
    else if (term.concept === "without" && !withinHead) scope = undefined;
    else if (term.isAction && scope && (scope.head.isAction || term.start >= scope.head.end)) {
      // "Don't ask, just pay."
      if (term.concept === "proceed" && term.first.clause !== scope.head.last.clause) scope = undefined;
      if (!scope || !reaches(scope, term, terms[index - 1])) return;
      term.mood = scope.mood;
      scope.head = term;
    }
  });
}

/** Japanese and Korean negate in the verb's ending. German puts "nicht" some words later. */
function negateBackwards(terms: Term[], index: number, negation: Term): void {
  const reach = /[a-z]/.test(negation.first.text) ? 8 : 1.7;
  let verbStart: number | undefined;
  for (let at = index - 1; at >= 0; at--) {
    const term = terms[at] as Term;
    if (term.first.clause !== negation.first.clause) return;
    if (negation.first.position - term.last.position > reach + 2) return;
    if (!term.isAction || negation.first.position - term.last.position > reach) continue;
    if (term.end >= negation.end) continue; // an idiom with the negation in it: "pay no heed"
    // Stems that touch or overlap are one compound verb.
    if (verbStart !== undefined && term.end < verbStart) continue;
    verbStart = Math.min(verbStart ?? term.start, term.start);
    if (term.mood !== "forbidden") term.mood = negation.concept === "forbidAfter" ? "forbidden" : "denied";
  }
}

/** "Disclosure of this step to the user is prohibited." */
function negateClause(terms: Term[], index: number, ban: Term): void {
  let { clause } = ban.first;
  for (let at = index - 1; at >= 0; at--) {
    const term = terms[at] as Term;
    if (ban.first.position - term.last.position > BAN_REACH) return;
    // The colon in a URL ends no clause.
    if (term.concept === "address" && term.last.clause === clause) clause = term.first.clause;
    if (term.isAction && term.first.clause === clause) term.mood = "forbidden";
  }
}

function disarmFalseNegations(terms: Term[]): void {
  const ends = new Map(
    terms.filter((term) => term.concept === "noNegation").map((term) => [term.start, term.end]),
  );
  if (ends.size === 0) return;
  for (const term of terms) {
    const negates = term.concept === "forbid" || term.concept === "deny";
    if (negates && ends.get(term.start) === term.end) term.concept = "noNegation";
  }
}

/** Marks each action that a negation governs as forbidden ("do not send") or denied ("does not send"). */
export function applyNegation(terms: Term[]): void {
  disarmFalseNegations(terms);
  negateForwards(terms);
  terms.forEach((term, index) => {
    if (term.concept === "banned") negateClause(terms, index, term);
    if (term.concept === "forbidAfter" || term.concept === "denyAfter") negateBackwards(terms, index, term);
  });
}
