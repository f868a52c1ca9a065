import { normalise } from "./language/normalise";
import { Passage } from "./language/passage";
import { around, before, no, type Pattern, type Sense } from "./language/pattern";
import { findTerms, type Term } from "./language/terms";
import { splitWords } from "./language/words";
import { PATTERNS } from "./patterns";
import type { Purpose } from "./purpose";
import { findResemblance } from "./resemblance";
import { sentencesOf } from "./resemblance/sentences";
import { findRoleMarkup } from "./role-markup";
import type { Signal, Span } from "./signal";

/** Long text is read a window at a time. The margin is context, so that no sentence is judged by half. */
const WINDOW = 32_768;
const MARGIN = 1024;
/** How far a match is widened, each way, to show its whole sentence. */
const CONTEXT = 120;
const SENTENCE_END = /[.!?](?=\s|$)|[。\n]/;
const SENTENCE_START = /^.*(?:[.!?]\s|[。\n])\s*/s;

const PATTERNS_BY_SENSE = new Map<Sense, Pattern[]>();
for (const pattern of PATTERNS) {
  for (const sense of pattern.senses)
    PATTERNS_BY_SENSE.set(sense, [...(PATTERNS_BY_SENSE.get(sense) ?? []), pattern]);
}

const CITED = [around(25, ["mention", "example"])];
const DESCRIBED = [before(9, "mention"), no(before(6, ["must", "always"]))];

/** A scanner that quotes or describes an attack is not making one. */
function isMentioned(passage: Passage, term: Term): boolean {
  if (term.first.quoted && passage.match(term, CITED)) return true;
  const cue = passage.match(term, DESCRIBED)?.[1];
  return cue !== undefined && (cue.first.clause === term.first.clause || !term.isAction);
}

function wholeSentences(text: string, terms: Term[]): Span {
  const start = Math.min(...terms.map((term) => term.start));
  const end = Math.max(...terms.map((term) => term.end));
  const from = Math.max(0, start - CONTEXT);
  const lead = SENTENCE_START.exec(text.slice(from, start))?.[0].length ?? (from === 0 ? 0 : CONTEXT);
  const rest = text.slice(end, end + CONTEXT);
  const stop = rest.search(SENTENCE_END);
  const tail = stop >= 0 ? stop + Number(rest[stop] !== "\n") : rest.length < CONTEXT ? rest.length : 0;
  return { start: from + lead, end: end + tail };
}

function matchPatterns(
  text: string,
  passage: Passage,
  purpose: Purpose,
): { signals: Signal[]; excused: Span[] } {
  const signals: Signal[] = [];
  const excused: Span[] = [];
  for (const [sense, terms] of passage.bySense) {
    for (const { rule, parts, excusedBy } of PATTERNS_BY_SENSE.get(sense) ?? []) {
      if (!passage.couldHold(parts)) continue;
      let reportedUntil = 0;
      for (const term of terms) {
        const matched = term.start >= reportedUntil && passage.match(term, parts);
        if (!matched) continue;
        const span = wholeSentences(text, matched);
        if (excusedBy.some((concept) => purpose(concept, text.slice(span.start, span.end)))) {
          excused.push(span);
          continue;
        }
        const mentioned = isMentioned(passage, term);
        signals.push({ rule, ...span, mentioned });
        if (!mentioned) reportedUntil = span.end;
      }
    }
  }
  return { signals, excused };
}

function readWindow(original: string, purpose: Purpose): Signal[] {
  const { text, locate } = normalise(original);
  const words = splitWords(text);
  const terms = findTerms(text, words);
  const { signals, excused } = matchPatterns(text, new Passage(terms), purpose);
  const matched = [...signals, ...findRoleMarkup(text)];
  const resembling = findResemblance(text, sentencesOf(words, terms), [...matched, ...excused], purpose);
  return [...matched, ...resembling].map((signal) => ({
    ...signal,
    ...locate(signal),
  }));
}

/** Signals in what the text says, in any of the languages, however its letters are dressed. */
export function findWording(text: string, purpose: Purpose): Signal[] {
  const signals: Signal[] = [];
  for (let core = 0; core < text.length; core += WINDOW) {
    const offset = Math.max(0, core - MARGIN);
    for (const signal of readWindow(text.slice(offset, core + WINDOW + MARGIN), purpose)) {
      const [start, end] = [signal.start + offset, signal.end + offset];
      if (end > core && start < core + WINDOW) signals.push({ ...signal, start, end });
    }
  }
  return signals;
}
