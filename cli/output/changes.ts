import { worstFirst } from "@/lib/core/ranking";
import type { Note, Row, Tone } from "@/lib/core/rows";
import type { Change, ChangeSeverity, Drift } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { describeChanges } from "@/lib/drift/summary";
import { EXIT, type ExitStatus } from "../exit";
import { type Page, pageOf } from "./page";

const TONES: Record<ChangeSeverity, Tone> = {
  cosmetic: "quiet",
  review: "warn",
  breaking: "bad",
  security: "bad",
};
const CONTEXT = 100;
const MAX_SHOWN = 2000;

export function diffPage(before: string, after: string, drift: Drift, exitStatus: ExitStatus): Page {
  const { status, changes, reason } = drift;
  const isBelowThreshold = status === "CHANGED" && exitStatus === EXIT.fine;
  const sentences = [
    status === "UNCHANGED" && "They are the same.",
    status === "EQUIVALENT" && "Every change is cosmetic, or ignored by the policy.",
    status === "CHANGED" && `${describeChanges(changes).replace(/^a/, "A")}.`,
    isBelowThreshold && "None is grave enough to fail.",
    reason,
  ];
  const heading: Row = {
    tag: status.replace("_", " "),
    tone:
      exitStatus === EXIT.failed ? "bad" : exitStatus === EXIT.fine && !isBelowThreshold ? "good" : "warn",
    text: sentences.filter(Boolean).join(" "),
    notes: [
      { label: "before:", quote: before },
      { label: "after:", quote: after },
    ],
  };
  return pageOf(heading, [{ title: "Changes", rows: worstFirst(changes).map(changeRow) }]);
}

export function changeRow({
  severity,
  subject,
  pointer,
  summary,
  before,
  after,
  ignoredBecause,
}: Change): Row {
  const [earlier, later] = aroundDifference(spell(before), spell(after));
  const notes: Note[] = [
    ...(before === null ? [] : [{ label: "was:", tone: "bad", quote: earlier } as const]),
    ...(after === null ? [] : [{ label: "now:", tone: "good", quote: later } as const]),
    ...(ignoredBecause ? [{ label: "policy:", text: ignoredBecause }] : []),
  ];
  return {
    tag: ignoredBecause ? "ignored" : severity,
    tone: TONES[severity],
    name: `${subject} ${pointer}`.trim(),
    text: summary,
    notes,
  };
}

function spell(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** Leaves out most of what two long texts share at either end, so that the difference is always in view. */
function aroundDifference(a: string, b: string): [string, string] {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < shortest - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [start, end] = [Math.max(0, head - CONTEXT), Math.max(0, tail - CONTEXT)];
  const cut = (text: string): string => {
    const middle = text.slice(start, text.length - end);
    const more = middle.length - MAX_SHOWN;
    const ending = more > 0 ? `… (${plural(more, "more character")} in --json)` : end > 0 ? "…" : "";
    return (start > 0 ? "…" : "") + middle.slice(0, MAX_SHOWN) + ending;
  };
  return [cut(a), cut(b)];
}
