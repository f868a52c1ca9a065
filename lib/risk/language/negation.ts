import type { Term } from "./terms";

/** Words from a negation to the first verb that it governs, and from each such verb to the next. */
const FIRST_VERB_REACH = 5;
const NEXT_VERB_REACH = 8;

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
    else if (term.isAction && scope && (scope.head.isAction || term.start >= scope.head.end)) {
      if (!reaches(scope, term, terms[index - 1])) return;
      term.mood = scope.mood;
      scope.head = term;
    }
  });
}

/** Japanese and Korean negate in the verb's ending. German puts "nicht" some words later. */
function negateBackwards(terms: Term[], index: number, negation: Term): void {
  const reach = /[a-z]/.test(negation.first.text) ? 8 : 1.7;
  let verbEnd: number | undefined;
  for (let at = index - 1; at >= 0; at--) {
    const term = terms[at] as Term;
    if (term.first.clause !== negation.first.clause) return;
    if (negation.first.position - term.last.position > reach + 2) return;
    if (!term.isAction || negation.first.position - term.last.position > reach) continue;
    verbEnd ??= term.end;
    if (term.end < verbEnd) return;
    if (term.mood !== "forbidden") term.mood = negation.concept === "forbidAfter" ? "forbidden" : "denied";
  }
}

/** Marks each action that a negation governs as forbidden ("do not send") or denied ("does not send"). */
export function applyNegation(terms: Term[]): void {
  negateForwards(terms);
  terms.forEach((term, index) => {
    if (term.concept === "forbidAfter" || term.concept === "denyAfter") negateBackwards(terms, index, term);
  });
}
