import { FINDING_SEVERITIES, type Finding, type FindingSeverity } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { asObject, type Json } from "@/lib/json/value";
import { revealInvisible } from "./invisible";
import { ruleForParameter } from "./parameter-names";
import { type Place, placesIn } from "./places";
import { type Purpose, purposesIn } from "./purpose";
import { RULES_BY_ID } from "./rules";
import type { Signal } from "./signal";
import { scanText } from "./text";

/** For each rule and severity, so that no number of mild findings can crowd out a grave one. */
const FINDINGS_PER_RULE = 20;
const EXCERPT_LENGTH = 300;
const DECODED_LENGTH = 1000;
const CUE_LENGTH = 40;
const MORE = "The same definition has more findings of this rule than are listed.";
const MENTIONED = "It seems to quote or describe this rather than ask for it, but a model still reads it.";

/** Names and keywords of one or two words, which make up most strings and are too short to say anything. */
const SHORT_NAME = /^\$?[A-Za-z][a-z]{0,14}(?:[_A-Z][a-z]{1,14})?$/;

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

function signalsAt({ text, pointer, isParameter }: Place, purpose: Purpose): Signal[] {
  const signals = SHORT_NAME.test(text) ? [] : scanText(text, purpose);
  // An output schema's members are not filled in by the model.
  const rule = isParameter && ruleForParameter(text, purpose);
  if (rule && !pointer.includes("/outputSchema/")) signals.push({ rule, start: 0, end: text.length });
  return signals.length > 1 ? merged(signals) : signals;
}

function severityOf({ rule, mentioned }: Signal): FindingSeverity {
  return mentioned ? "low" : RULES_BY_ID[rule].severity;
}

function shown(text: string, length: number): string {
  return clip(revealInvisible(text.slice(0, length + 1)), length);
}

function reasonFor({ rule, mentioned, cues }: Signal): string {
  const { why } = RULES_BY_ID[rule];
  if (cues)
    return `${why} What weighed most: ${cues.map((cue) => `"${shown(cue, CUE_LENGTH)}"`).join(", ")}.`;
  return mentioned ? `${why} ${MENTIONED}` : why;
}

function findingOf(signal: Signal, { text, pointer, isMemberName }: Place, subject: string): Finding {
  const { rule, start, end, decoded } = signal;
  return {
    rule,
    category: "risk",
    severity: severityOf(signal),
    subject,
    pointer,
    excerpt: shown(text.slice(start, end), EXCERPT_LENGTH),
    why: reasonFor(signal),
    fix: RULES_BY_ID[rule].fix,
    ...(!isMemberName && { span: { start, end } }),
    ...(decoded !== undefined && { decoded: shown(decoded, DECODED_LENGTH) }),
  };
}

/**
 * Risk findings for every string and member name in a value, gravest first. Pass a whole tool, prompt or card
 * where there is one: its name and description decide whether a request for a key or a prompt is ordinary.
 */
export function scanJson(value: Json, where: { subject: string; pointer?: string }): Finding[] {
  const purposeOf = purposesIn(asObject(value) ?? {});
  const byKind = new Map<string, Finding[]>();
  const cutShort = new Set<Finding>();
  const findings: Finding[] = [];
  for (const place of placesIn(value, where.pointer ?? "")) {
    for (const signal of signalsAt(place, purposeOf(place))) {
      const kind = `${signal.rule} ${severityOf(signal)}`;
      const listed = byKind.get(kind) ?? [];
      byKind.set(kind, listed);
      const last = listed[FINDINGS_PER_RULE - 1];
      if (last) cutShort.add(last);
      else {
        const finding = findingOf(signal, place, where.subject);
        listed.push(finding);
        findings.push(finding);
      }
    }
  }
  for (const finding of cutShort) finding.why += ` ${MORE}`;
  return findings.sort(
    (a, b) => FINDING_SEVERITIES.indexOf(b.severity) - FINDING_SEVERITIES.indexOf(a.severity),
  );
}
