import type { Note, Row } from "@/lib/core/rows";
import type { Page, Table } from "./page";
import { describeTime, inline } from "./text";

/** A word or a small number, which no renderer takes for markup, a link, a mention or a reference. */
const PLAIN_WORD = /^[("]?(?:\p{L}{1,39}(?:['’-]\p{L}{1,39}){0,4}|\d{1,6}(?:[,.]\d{1,3}){0,3})[)"]?[.,;:]?$/u;
const CODE_SPAN = /^`[\w./:-]{1,64}`[.,;:]?$/;

/** The date and the summary table, then the pages. */
export function markdownReport(pages: readonly Page[], table: Table | undefined, now: Date): string {
  const opening = [`## Agentprint report, ${describeTime(now)}`, ...(table ? [tableOf(table)] : [])];
  return [...opening, renderMarkdown(pages)].join("\n\n");
}

/** Every line starts with words or marks of our own. */
export function renderMarkdown(pages: readonly Page[]): string {
  const blocks = pages.flatMap(({ heading, sections }) => [
    `### ${[heading.tag, heading.name && code(heading.name)].filter(Boolean).join(" ")}`,
    ...(heading.text ? [`**Result:** ${prose(heading.text)}`] : []),
    ...(heading.notes ?? []).map((note) => noteLine(note)),
    ...sections.flatMap(({ title, rows }) => [`#### ${title}`, rows.flatMap(rowLines).join("\n")]),
  ]);
  return `${blocks.join("\n\n")}\n`;
}

/** A bar ends a cell even inside a code span, so it is written out. */
function tableOf({ columns, rows }: Table): string {
  const cells = rows.map((row) => row.map(({ text }) => prose(text.replaceAll("|", "<U+007C>"))));
  return [columns, columns.map(() => "---"), ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function rowLines({ tag, name, aside, text, notes = [] }: Row): string[] {
  const parts = [`**${tag || "Note"}**`, name && code(name), aside && `(${aside})`, text && prose(text)];
  return [`- ${parts.filter(Boolean).join(" ")}`, ...notes.map((note) => `  - ${noteLine(note)}`)];
}

function noteLine(note: Note): string {
  return `_${note.label}_ ${"quote" in note ? code(note.quote) : prose(note.text)}`;
}

/** Escaping is not enough: GitHub links addresses and mentions after it has read the escapes. */
function prose(text: string): string {
  const words = inline(text).split(" ").filter(Boolean);
  return words.map((word) => (PLAIN_WORD.test(word) || CODE_SPAN.test(word) ? word : fenced(word))).join(" ");
}

function code(text: string): string {
  return fenced(inline(text) || " ");
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest === 0 ? fence + text + fence : `${fence} ${text} ${fence}`;
}
