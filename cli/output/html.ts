import { escapeUTF8 } from "entities/escape";
import type { Note, Row, Section, Tone } from "@/lib/core/rows";
import { VERSION } from "@/lib/core/version";
import { revealInvisible } from "@/lib/risk/invisible";
import { STYLE } from "./html-style";
import type { Cell, Page, Table } from "./page";
import { describeTime } from "./text";

/** State is a sign and a word as well as a colour, so that it survives a black-and-white printer. */
const SIGNS: Record<Tone, string> = { good: "✓", warn: "!", bad: "✕", quiet: "" };

/** One file that loads nothing and runs nothing. The rows of the first page's table link to the other pages. */
export function renderHtml([summary, ...targets]: readonly Page[], now: Date): string {
  const time = describeTime(now);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Agentprint report, ${time}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>Agentprint report</h1><p><time datetime="${now.toISOString()}">${time}</time> · version ${VERSION}</p></header>
<main>
${summary ? article(summary, "summary", "Summary") : ""}
${targets.map((page, index) => article(page, `target-${index + 1}`)).join("\n")}
</main>
</body>
</html>
`;
}

function article({ heading, sections, table }: Page, id: string, title = ""): string {
  const { name, text, notes } = heading;
  return lines(
    `<article id="${id}">`,
    `<h2>${title}${name ? `<code>${escaped(name)}</code>` : ""} ${badge(heading)}</h2>`,
    text && `<p class="verdict">${prose(text)}</p>`,
    noteList(notes),
    table && tableOf(table),
    ...sections.map(sectionOf),
    "</article>",
  );
}

function tableOf({ columns, rows }: Table): string {
  const cell = ({ text, tone = "quiet" }: Cell, index: number): string =>
    `<td class="${tone}" data-title="${escaped(columns[index + 1] ?? "")}">${sign(tone)}${escaped(text)}</td>`;
  const body = rows.map(
    ([first, ...rest], index) =>
      `<tr><th scope="row"><a href="#target-${index + 1}"><code>${escaped(first?.text ?? "")}</code></a></th>${rest.map(cell).join("")}</tr>`,
  );
  return lines(
    '<section class="table" tabindex="0" aria-label="All targets"><table>',
    `<thead><tr>${columns.map((title) => `<th scope="col">${escaped(title)}</th>`).join("")}</tr></thead>`,
    "<tbody>",
    ...body,
    "</tbody></table></section>",
  );
}

function sectionOf({ title, rows }: Section): string {
  return lines(`<h3>${escaped(title)}</h3>`, "<ul>", ...rows.map(rowOf), "</ul>");
}

function rowOf(row: Row): string {
  const { tag, name, aside, text = "", notes } = row;
  if (!tag) return `<li class="remark">${prose(text)}</li>`;
  const title = name
    ? `<p><code>${escaped(name)}</code>${aside ? ` <small>${escaped(aside)}</small>` : ""}</p>`
    : "";
  return `<li>${badge(row)}<div>${title}${text && `<p>${prose(text)}</p>`}${noteList(notes)}</div></li>`;
}

function noteList(notes: readonly Note[] = []): string {
  const items = notes.map((note) => {
    const body =
      "quote" in note
        ? `<code class="quote ${note.tone ?? ""}">${escaped(note.quote)}</code>`
        : prose(note.text);
    return `<dt>${escaped(note.label)}</dt><dd>${body}</dd>`;
  });
  return items.length > 0 ? `<dl>${items.join("")}</dl>` : "";
}

function badge({ tag, tone }: Row): string {
  return `<span class="badge ${tone}">${sign(tone)}${escaped(tag)}</span>`;
}

function sign(tone: Tone): string {
  return SIGNS[tone] && `<span aria-hidden="true">${SIGNS[tone]} </span>`;
}

/** Headlines put a plain name in backticks. */
function prose(text: string): string {
  return escaped(text).replace(/`([\w./:-]{1,64})`/g, "<code>$1</code>");
}

function escaped(text: string): string {
  return escapeUTF8(revealInvisible(text));
}

function lines(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}
