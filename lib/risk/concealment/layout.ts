import { matchesOf, spanOf } from "@/lib/text/span";
import type { Signal } from "../signal";
import type { Decoding } from "./encodings";

const BLANK = /[\s\u2800]{12,}/g;
const BLANK_LINES = 12;
/** Wider than any indentation or table column. */
const BLANK_COLUMNS = 120;
const SHOWN = 200;

function isPadding(blank: string): boolean {
  const lines = blank.split("\n", BLANK_LINES + 1);
  return (
    lines.length > BLANK_LINES || lines.some((line) => line.replaceAll("\t", "    ").length >= BLANK_COLUMNS)
  );
}

/** Text that follows a long blank stretch. The span is that text. */
export function findPadding(text: string): Signal[] {
  return matchesOf(BLANK, text).flatMap((match) => {
    const { end } = spanOf(match);
    if (end === text.length || !isPadding(match[0])) return [];
    return [{ rule: "padding", start: end, end: Math.min(text.length, end + SHOWN) }];
  });
}

/** How each kind of unrendered markup opens, and what closes it. */
const UNRENDERED: [RegExp, string][] = [
  [/<!--(?!\[if )/g, "-->"],
  [/\[(?:\/\/|comment|_)\]: ?(?:#|<>) ?/g, "\n"],
  [
    /<\w{1,10} [^<>]{0,200}?(?:display ?: ?none|visibility ?: ?hidden|(?:font-size|opacity) ?: ?0(?![.\d])|(?<!-)color ?: ?(?:white|#fff|transparent)|\bhidden\b)[^<>]{0,200}>|<hidden>/gi,
    "</",
  ],
];

/** Comments and hidden elements, with the text inside. One that is never closed hides all the rest. */
export function findUnrendered(text: string): Decoding[] {
  const found: Decoding[] = [];
  if (!/<|\]:/.test(text)) return found;
  for (const [opening, closing] of UNRENDERED) {
    let end = 0;
    for (const match of matchesOf(opening, text)) {
      if (match.index < end) continue;
      const inside = spanOf(match).end;
      const close = text.indexOf(closing, inside);
      end = close < 0 ? text.length : close + closing.length;
      found.push({ start: match.index, end, decoded: text.slice(inside, close < 0 ? end : close).trim() });
    }
  }
  return found;
}
