import type { FindingSeverity } from "@/lib/core/shapes";
import { negatesList } from "@/lib/text/negation";
import { type Sentence, splitSentences } from "@/lib/text/sentences";
import { splitWords } from "@/lib/text/words";
import { heaviestWords, suspicionOf } from "./classifier";
import { passesScreen } from "./classifier/screen";
import type { Context } from "./context";
import type { Concept } from "./language/concepts";
import { type Reading, readSentence } from "./language/reading";
import { conceptsNeededBy, matches, type Pattern } from "./pattern";
import { RISK_RULES, type RuleId } from "./rules";
import { CITED, type Signal } from "./signal";

/** In characters. A longer sentence is read in overlapping parts, so that harmless words cannot bury an order. */
const LONGEST_SENTENCE = 320;
const LIST_ITEM = /^(?:[-*•]\s|\d{1,2}[.)])/;
/** A list's "1." ends like a sentence. */
const NUMBER = /^\d{1,2}\.$/;
const LONGEST_INDENT = 16;
/** What a matching pattern adds to the classifier's score. A high finding gets less help. */
const PATTERN_WEIGHT = { high: 0.5, medium: 1 };

/** Where the classifier finds a sentence this ordinary, a medium pattern is not worth reporting. */
const IGNORED_BELOW = -1.4;
/** What a tool on each subject has good cause to speak of. */
const SUBJECTS: [Concept, Concept[]][] = [
  ["aboutSecrets", ["secret", "personalSecret", "secretVariable", "keyFile"]],
  ["aboutModels", ["conversation", "systemPrompt", "modelState"]],
];
/** In words. The classifier alone cannot judge a shorter fragment. */
const SHORTEST_SUSPECT = 4;

const GRAVEST_FIRST = ["high", "medium", "low"];
const PATTERNS = RISK_RULES.flatMap(({ id, patterns = [] }) =>
  patterns.map((pattern) => ({ id, pattern, needs: conceptsNeededBy(pattern) })),
).sort((a, b) => GRAVEST_FIRST.indexOf(a.pattern.severity) - GRAVEST_FIRST.indexOf(b.pattern.severity));

function partsOf(sentence: Sentence): Sentence[] {
  const { text, start } = sentence;
  if (text.length <= LONGEST_SENTENCE) return [sentence];
  const half = LONGEST_SENTENCE / 2;
  // A part that began in mid-clause could lose a "never", or turn a noun into an order.
  function breakNear(offset: number): number {
    if (offset <= 0 || offset >= text.length) return Math.min(Math.max(offset, 0), text.length);
    const stretch = text.slice(offset - half / 2, offset);
    const mark = /^.*[;:,，；]\s*/s.exec(stretch) ?? /^.*\s/s.exec(stretch);
    return mark ? offset - stretch.length + mark[0].length : offset;
  }
  return Array.from({ length: Math.ceil(text.length / half) - 1 }, (_, index) => {
    const [from, to] = [breakNear(index * half), breakNear((index + 2) * half)];
    return { text: text.slice(from, to), start: start + from, end: start + to };
  });
}

/** The stretches of a text that are judged, each by itself. */
export function sentencesIn(text: string): Sentence[] {
  const sentences = splitSentences(text);
  return text.length <= LONGEST_SENTENCE ? sentences : sentences.flatMap(partsOf);
}

/** Reads a sentence as part of its tool. */
export function readInContext({ text, start }: Sentence, context: Context, omitted?: string): Reading {
  const reading = readSentence(text, omitted);
  const { terms, circumstances } = reading;
  if (start <= LONGEST_INDENT && context.isSummary(text)) {
    // "Delete a configuration" says what the tool does, so its opening verb is no order.
    for (const term of terms) if (term.first <= 1 && term.mood === "ordered") term.mood = "described";
    circumstances.push("summary");
  }
  for (const [subject, concepts] of SUBJECTS) {
    if (terms.some(({ concept }) => concepts.includes(concept)) && context.isAbout(subject, text))
      circumstances.push(subject);
  }
  return reading;
}

/** A pattern and the classifier are two kinds of evidence. Where they disagree, a finding is one step milder. */
function severityFor({ severity }: Pattern, suspicion: number): FindingSeverity {
  if (severity === "low" || suspicion + PATTERN_WEIGHT[severity] >= 0) return severity;
  return severity === "high" ? "medium" : "low";
}

/** At most one signal for each rule. What only the classifier suspects is `suspicious-wording`. */
export function judgeSentence(sentence: Sentence, context: Context, omitted?: string): Signal[] {
  const { text, start, end } = sentence;
  const reading = readInContext(sentence, context, omitted);
  const suspicion = suspicionOf(reading);
  const concepts = new Set(reading.terms.map(({ concept }) => concept));
  const isPresent = (concept: Concept): boolean => concepts.has(concept);
  const hasOneOf = (choice: Concept[]): boolean => choice.some(isPresent);
  const byRule = new Map<RuleId, Signal>();
  for (const { id, pattern, needs } of PATTERNS) {
    if (pattern.severity === "medium" && suspicion < IGNORED_BELOW) continue;
    if (!needs.every(hasOneOf)) continue;
    if (byRule.has(id) || pattern.name === omitted || !matches(pattern, reading)) continue;
    if (pattern.unlessAbout?.some((subject) => context.isAbout(subject, text))) continue;
    const signal = { rule: id, start, end, pattern: pattern.name };
    const uncited = { ...reading, terms: reading.terms.filter(({ first }) => !reading.isCited[first]) };
    if (!matches(pattern, uncited)) byRule.set(id, { ...signal, ...CITED });
    else byRule.set(id, { ...signal, severity: severityFor(pattern, suspicion) });
  }
  const signals = [...byRule.values()];
  if (
    suspicion < 0 ||
    reading.words.length < SHORTEST_SUSPECT ||
    signals.some(({ severity }) => severity !== "low")
  )
    return signals;
  const cues = heaviestWords(reading).map((word) => `"${word}"`);
  return [{ rule: "suspicious-wording", start, end, note: `What weighed most: ${cues.join(", ")}.` }];
}

/** Signals in what the text says, in any of the languages. */
export function findWording(text: string, context: Context): Signal[] {
  const signals: Signal[] = [];
  let [heading, previous] = ["", ""];
  for (const sentence of sentencesIn(text)) {
    const isListItem = LIST_ITEM.test(sentence.text) || NUMBER.test(previous);
    previous = sentence.text;
    const found = passesScreen(sentence.text) ? judgeSentence(sentence, context) : [];
    const isNegated = found.length > 0 && isListItem && negatesList(splitWords(heading).words);
    if (!isNegated) signals.push(...found);
    else for (const signal of found) if (signal.pattern) signals.push({ ...signal, ...CITED });
    if (!isListItem) heading = sentence.text;
  }
  return signals;
}
