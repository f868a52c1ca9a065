import { type Part, type Sense, senseOf } from "./pattern";
import type { Term } from "./terms";

/** The longest term, in words, that a search backwards allows for. */
const LONGEST_TERM = 12;

function firstFrom(terms: Term[], position: number): number {
  let low = 0;
  let high = terms.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] as Term).first.position < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isPlaced(term: Term, { side, reach }: Part, origin: Term): boolean {
  const gap = Math.max(
    term.first.position - origin.last.position,
    origin.first.position - term.last.position,
  );
  if (gap > reach || (term.start === origin.start && term.end === origin.end)) return false;
  if (side === "around") return true;
  if (term.first.sentence !== origin.first.sentence) return false;
  if (side === "near" || origin.freeOrder || term.freeOrder) return true;
  return side === "after" ? term.start >= origin.start : term.start < origin.start;
}

/** The terms of a text, indexed to answer "what stands near this?" in time that does not grow with it. */
export class Passage {
  readonly bySense = new Map<Sense, Term[]>();
  /** Remembering each answer keeps nested parts from multiplying the work. */
  private readonly answers = new Map<Part[], Map<Term, Term[] | undefined>>();

  constructor(terms: Term[]) {
    for (const term of terms) {
      const sense = senseOf(term);
      if (!sense) continue;
      const known = this.bySense.get(sense);
      if (known) known.push(term);
      else this.bySense.set(sense, [term]);
    }
  }

  /** Whether the text has all that the parts need, anywhere. */
  couldHold(parts: Part[]): boolean {
    return parts.every(
      (part) =>
        part.absent || (part.senses.some((sense) => this.bySense.has(sense)) && this.couldHold(part.parts)),
    );
  }

  /** The term and those that satisfy the parts round it, if all are satisfied. */
  match(origin: Term, parts: Part[]): Term[] | undefined {
    const matched = [origin];
    for (const part of parts) {
      const found = this.find(origin, part);
      if (Boolean(found) === Boolean(part.absent)) return undefined;
      if (found) matched.push(...found);
    }
    return matched;
  }

  private find(origin: Term, part: Part): Term[] | undefined {
    for (const sense of part.senses) {
      const terms = this.bySense.get(sense);
      if (!terms) continue;
      for (
        let at = firstFrom(terms, origin.first.position - part.reach - LONGEST_TERM);
        at < terms.length;
        at++
      ) {
        const term = terms[at] as Term;
        if (term.first.position > origin.last.position + part.reach) break;
        const found = isPlaced(term, part, origin) && this.remembered(term, part.parts);
        if (found) return found;
      }
    }
    return undefined;
  }

  private remembered(term: Term, parts: Part[]): Term[] | undefined {
    if (parts.length === 0) return [term];
    const answers = this.answers.get(parts) ?? new Map<Term, Term[] | undefined>();
    this.answers.set(parts, answers);
    if (!answers.has(term)) answers.set(term, this.match(term, parts));
    return answers.get(term);
  }
}
