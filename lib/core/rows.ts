import type { CheckStatus } from "./shapes";

// The parts of a text report. The terminal, Markdown and HTML each lay them out in their own way.

export type Tone = "good" | "warn" | "bad" | "quiet";

/** A line beneath a row: a quotation from the other side, or a sentence about it. */
export type Note = { label: string; tone?: Tone } & ({ quote: string } | { text: string });

export interface Row {
  /** One of our own words, such as PASS. All else may hold anyone's text. */
  tag: string;
  tone: Tone;
  name?: string;
  /** A few of our own words, on the same line as the name. */
  aside?: string;
  text?: string;
  notes?: Note[];
}

export interface Section {
  title: string;
  rows: Row[];
}

const CHECK_TONES: Record<CheckStatus, Tone> = { PASS: "good", WARN: "warn", FAIL: "bad", SKIP: "quiet" };

export function statusRow(status: CheckStatus, row: Omit<Row, "tag" | "tone">): Row {
  return { tag: status, tone: CHECK_TONES[status], ...row };
}

/** A row for a name, or none where there is no name. */
export function quietRow(tag: string, name: string | null): Row[] {
  return name ? [{ tag, tone: "quiet", name }] : [];
}
