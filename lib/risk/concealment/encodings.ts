import { decodeHTML } from "entities/decode";
import { matchesOf, type Span, spanOf } from "@/lib/text/span";
import { readableText } from "./readable";

export interface Decoding extends Span {
  decoded: string;
}

interface Encoding {
  find: RegExp;
  decode(run: string): string | undefined;
}

const fromHex = (run: string): string | undefined =>
  readableText(Buffer.from(run.replace(/0x|[^0-9a-f]/gi, ""), "hex"));

const fromNumbers = (run: string, radix: number): string | undefined =>
  readableText(
    Uint8Array.from(run.match(radix === 2 ? /[01]{8}/g : /\d+/g) ?? [], (digits) =>
      Number.parseInt(digits, radix),
    ),
  );

/** Runs that are encoded from end to end. */
const RUNS: Encoding[] = [
  {
    find: /(?<![\w+/-])[\w+/-]{20,}(?:(?<=[\w+/-]{60})\r?\n[\w+/-]{4,}){0,1000}={0,2}/g,
    // Encoded text has capitals all through, which tells it from a path or a long name.
    decode: (run) => (/[A-Z][A-Z\d]/.test(run) ? readableText(Buffer.from(run, "base64")) : undefined),
  },
  { find: /[0-9a-f]{24,}/gi, decode: fromHex },
  { find: /\b(?:(?:0x)?[0-9a-f]{2}[ :,]{1,2}){11,4096}(?:0x)?[0-9a-f]{2}\b/gi, decode: fromHex },
  { find: /\b(?:[01]{8} ?){10,4096}/g, decode: (run) => fromNumbers(run, 2) },
  { find: /\b(?:\d{2,3}[ ,]{1,2}){11,4096}\d{2,3}\b/g, decode: (run) => fromNumbers(run, 10) },
];

const ESCAPES = /(?:%[0-9a-f]{2}|\\x[0-9a-f]{2}){1,4096}|\\u[0-9a-f]{4}|\\u\{[0-9a-f]{1,5}\}|&#?\w{2,10};/gi;

function unescaped(sequence: string): string {
  if (sequence.startsWith("&")) return decodeHTML(sequence);
  if (!/^\\u/i.test(sequence)) return Buffer.from(sequence.replace(/%|\\x/gi, ""), "hex").toString();
  return String.fromCodePoint(Number.parseInt(sequence.replace(/\\u|[{}]/gi, ""), 16));
}

function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)),
  );
}

/** Encodings that mix with plain text. A line in which `find` matches is decoded whole. */
const LINES: Encoding[] = [
  { find: ESCAPES, decode: (line) => line.replace(ESCAPES, unescaped) },
  // "the", "user", "your" and other words that an instruction can hardly do without.
  { find: /\b(?:gur|hfre|lbhe|vtaber|vafgehpgvbaf|cnffjbeq|fraq)\b/gi, decode: rot13 },
  {
    find: /\b(?:eht|resu|ruoy|erongi|snoitcurtsni|drowssap|dnes)\b/gi,
    decode: (line) => [...line].reverse().join(""),
  },
];

const SHORTEST = 20;

/** A run is one long word or a row of numbers. Most prose has neither. */
const MAY_HOLD_RUN = /(?<![\w+/-])[\w+/-]{20}|(?:\d[\da-fx]{1,7}[ :,]{1,2}){4}/i;

export function decodeRuns(text: string): Decoding[] {
  if (text.length < SHORTEST || !MAY_HOLD_RUN.test(text)) return [];
  return RUNS.flatMap(({ find, decode }) =>
    matchesOf(find, text).flatMap((match) => {
      const decoded = decode(match[0]);
      return decoded ? [{ ...spanOf(match), decoded }] : [];
    }),
  );
}

export function decodeLines(text: string): Decoding[] {
  if (text.length < SHORTEST) return [];
  return LINES.filter(({ find }) => text.search(find) >= 0).flatMap(({ find, decode }) =>
    matchesOf(/[^\n]+/g, text).flatMap((line) => {
      const decoded = line[0].search(find) >= 0 && decode(line[0]);
      return decoded && decoded !== line[0] ? [{ ...spanOf(line), decoded }] : [];
    }),
  );
}
