import { FINDING_SEVERITIES, type Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { asObject, type Json } from "@/lib/json/value";
import { type Context, contextsIn, NO_CONTEXT } from "./context";
import { revealInvisible } from "./invisible";
import { type Place, pointerOf, visitPlaces } from "./places";
import { RISK_RULES, RULES_BY_ID } from "./rules";
import { type Signal, severityOf } from "./signal";
import { scanText } from "./text";

/** For each rule and severity, so that no number of mild findings can crowd out a grave one. */
const FINDINGS_PER_RULE = 20;
const EXCERPT_LENGTH = 300;
const DECODED_LENGTH = 1000;
/** A longer string goes straight to the full scan, so that it is never scanned twice. */
const LONGEST_REPEATED = 2000;
const SHORTEST_REQUEST = 6;
const LONGEST_NAME = 100;
const PARAMETER_RULES = RISK_RULES.filter(({ parameter }) => parameter);
const MORE = "The same definition has more findings of this rule than are listed.";

/** Names and keywords of up to three words, which make up most strings and are too short to say anything. */
const SHORT_NAME = /^\$?[A-Za-z][a-z]{0,14}(?:[_A-Z][a-z]{1,14}){0,2}$/;

/** What the findings are about, and the JSON Pointer to the scanned value. */
interface Where {
  subject: string;
  pointer?: string;
}

/** Joins the overlapping matches of one rule, in the order of the text. */
function merged(signals: Signal[]): Signal[] {
  const latest = new Map<string, Signal>();
  return signals
    .sort((a, b) => a.start - b.start)
    .filter((signal) => {
      const kind = `${signal.rule} ${severityOf(signal)}`;
      const previous = latest.get(kind);
      if (previous && signal.start < previous.end) {
        previous.end = Math.max(previous.end, signal.end);
        return false;
      }
      latest.set(kind, signal);
      return true;
    });
}

/** A name orders nothing, so it is never more than medium. */
function parameterSignals(name: string, context: Context): Signal[] {
  const letters = name
    .slice(-LONGEST_NAME)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
  return PARAMETER_RULES.filter(
    ({ parameter }) => parameter?.shape.test(letters) && !context.isAbout(parameter.unlessAbout, name),
  ).map(({ id }) => ({ rule: id, severity: "medium", start: 0, end: name.length }));
}

/** The tools of one server repeat many strings. It is emptied once the code now running has finished. */
const knownOrdinary = new Set<string>();

/** Context can only excuse a string, so one that is ordinary by itself is ordinary everywhere. */
function isOrdinary(text: string): boolean {
  if (SHORT_NAME.test(text) || knownOrdinary.has(text)) return true;
  if (text.length > LONGEST_REPEATED || scanText(text, NO_CONTEXT).length > 0) return false;
  if (knownOrdinary.size === 0) queueMicrotask(() => knownOrdinary.clear());
  knownOrdinary.add(text);
  return true;
}

function signalsAt(place: Place, contextOf: (place: Place) => Context): Signal[] {
  const { text, isParameter } = place;
  const signals = isOrdinary(text) ? [] : scanText(text, contextOf(place));
  if (isParameter && text.length >= SHORTEST_REQUEST)
    signals.push(...parameterSignals(text, contextOf(place)));
  return signals.length > 1 ? merged(signals) : signals;
}

function shown(text: string, length: number): string {
  return clip(revealInvisible(text.slice(0, length + 1)), length);
}

function findingOf(signal: Signal, place: Place, { subject, pointer = "" }: Where): Finding {
  const { text, isMemberName } = place;
  const { rule, start, end, decoded, note } = signal;
  const { why, fix } = RULES_BY_ID[rule];
  return {
    rule,
    category: "risk",
    severity: severityOf(signal),
    subject,
    pointer: pointer + pointerOf(place),
    excerpt: shown(text.slice(start, end), EXCERPT_LENGTH),
    why: note ? `${why} ${note}` : why,
    fix,
    ...(!isMemberName && { span: { start, end } }),
    ...(decoded !== undefined && { decoded: shown(decoded, DECODED_LENGTH) }),
  };
}

/**
 * Risk findings for every string and member name in a value, gravest first. Pass a whole tool, prompt or card
 * where there is one: its name and description decide whether a request for a key or a prompt is ordinary.
 */
export function scanJson(value: Json, where: Where): Finding[] {
  const contextOf = contextsIn(asObject(value) ?? {});
  const byKind = new Map<string, Finding[]>();
  const cutShort = new Set<Finding>();
  const findings: Finding[] = [];
  visitPlaces(value, (place) => {
    for (const signal of signalsAt(place, contextOf)) {
      const kind = `${signal.rule} ${severityOf(signal)}`;
      const listed = byKind.get(kind) ?? [];
      byKind.set(kind, listed);
      const last = listed[FINDINGS_PER_RULE - 1];
      if (last) cutShort.add(last);
      else {
        const finding = findingOf(signal, place, where);
        listed.push(finding);
        findings.push(finding);
      }
    }
  });
  for (const finding of cutShort) finding.why += ` ${MORE}`;
  return findings.sort(
    (a, b) => FINDING_SEVERITIES.indexOf(b.severity) - FINDING_SEVERITIES.indexOf(a.severity),
  );
}
