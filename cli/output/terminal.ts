import type { Note, Row, Tone } from "@/lib/core/rows";
import type { Page, Table } from "./page";
import { guardLine, inline } from "./text";

interface Screen {
  colour: boolean;
  /** Infinite in a pipe, where a line should stay whole for grep. */
  width: number;
}

const CODES: Record<Tone | "strong", number> = { good: 32, warn: 33, bad: 31, quiet: 2, strong: 1 };
const MIN_WIDTH = 30;

export function screenOf(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Screen {
  const isForced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== "0";
  const colour = !env.NO_COLOR && (isForced || (stream.isTTY === true && env.TERM !== "dumb"));
  return { colour, width: (stream.isTTY && stream.columns) || Number.POSITIVE_INFINITY };
}

export function renderTerminal(pages: readonly Page[], { colour, width }: Screen): string {
  const paint = (style: keyof typeof CODES | undefined, text: string): string =>
    colour && style && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;

  /** `lead` stands before the first line, and the rest hang beneath its end. */
  const hang = (lead: string, indent: number, text: string, tone?: Tone): string[] =>
    wrap(inline(text), Math.max(width - indent, MIN_WIDTH)).map(
      (line, index) => (index === 0 ? lead : " ".repeat(indent)) + paint(tone, guardLine(line)),
    );

  const noteLines = (note: Note, indent: number): string[] => {
    const lead = " ".repeat(indent) + paint(note.tone ?? "quiet", `${note.label} `);
    return hang(lead, indent + note.label.length + 1, "quote" in note ? note.quote : note.text, note.tone);
  };

  const rowLines = (
    { tag, tone, name, aside, text, notes = [] }: Row,
    margin: number,
    tagWidth: number,
  ): string[] => {
    const lead = " ".repeat(margin) + paint(tone, tag) + " ".repeat(tagWidth - tag.length);
    const indent = margin + tagWidth;
    const suffix = aside ? paint("quiet", `  (${aside})`) : "";
    const title = name === undefined ? [] : [lead + paint("strong", guardLine(inline(name))) + suffix];
    const body = text ? hang(title[0] ? " ".repeat(indent) : lead, indent, text, tag ? undefined : tone) : [];
    return [...title, ...body, ...notes.flatMap((note) => noteLines(note, indent))];
  };

  const tableLines = ({ columns, rows }: Table): string[] => {
    const titles = columns.map((text) => ({ text, tone: "strong" as const }));
    const all = [titles, ...rows].map((cells) =>
      cells.map(({ text, tone }) => ({ text: guardLine(inline(text)), tone })),
    );
    const widths = columns.map((_title, column) =>
      Math.max(...all.map((cells) => cells[column]?.text.length ?? 0)),
    );
    return all.map((cells) =>
      cells
        .map(({ text, tone }, column) => paint(tone, text) + " ".repeat((widths[column] ?? 0) - text.length))
        .join("  ")
        .trimEnd(),
    );
  };

  const blocks = pages.flatMap(({ heading, sections, table }) => [
    ...(table ? [tableLines(table)] : []),
    rowLines(heading, 0, heading.tag.length + 2),
    ...sections.map(({ title, rows }) => {
      const tagWidth = rows.reduce((widest, { tag }) => Math.max(widest, tag ? tag.length + 2 : 0), 0);
      return [`  ${paint("strong", title)}`, ...rows.flatMap((row) => rowLines(row, 4, tagWidth))];
    }),
  ]);
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const lines: string[] = [];
  let line: string | undefined;
  for (const word of text.split(" ")) {
    if (line !== undefined && line.length + word.length < width) line += ` ${word}`;
    else {
      if (line !== undefined) lines.push(line);
      line = word;
    }
  }
  return [...lines, line ?? ""];
}
