import { type Row, type Section, statusRow, type Tone } from "@/lib/core/rows";
import type { Check } from "@/lib/core/shapes";

/** What is said about one target, or about a whole run. */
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

export function checkRow({ status, label, detail }: Check): Row {
  return statusRow(status, { text: `${label}: ${detail}` });
}

export function remark(text: string): Row {
  return { tag: "", tone: "quiet", text };
}

/** Leaves out the sections that have no rows. */
export function pageOf(heading: Row, sections: Section[]): Page {
  return { heading, sections: sections.filter(({ rows }) => rows.length > 0) };
}

/** With `main`, that one line stands for all the limits. */
export function limitsSection(all: readonly string[], main?: string): Section {
  const lines = main === undefined ? all : [all.length > 1 ? `${main} --verbose lists every limit.` : main];
  return { title: "Limits of this check", rows: lines.map(remark) };
}
