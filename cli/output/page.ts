import type { Check, CheckStatus } from "@/lib/core/shapes";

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

/** What is said about one target, for the terminal and Markdown to lay out each in its own way. */
export interface Page {
  heading: Row;
  sections: Section[];
  /** It stands above the heading. */
  table?: Table;
}

export interface Cell {
  text: string;
  tone?: Tone;
}

export interface Table {
  columns: string[];
  rows: Cell[][];
}

const CHECK_TONES: Record<CheckStatus, Tone> = { PASS: "good", WARN: "warn", FAIL: "bad", SKIP: "quiet" };

export function statusRow(status: CheckStatus, row: Omit<Row, "tag" | "tone">): Row {
  return { tag: status, tone: CHECK_TONES[status], ...row };
}

export function checkRow({ status, label, detail }: Check): Row {
  return statusRow(status, { text: `${label}: ${detail}` });
}

export function remark(text: string): Row {
  return { tag: "", tone: "quiet", text };
}
