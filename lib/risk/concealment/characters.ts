import type { Span } from "@/lib/text/span";
import { invisibleCharacters } from "../invisible";
import { NON_ASCII } from "../language/normalise";
import type { RuleId } from "../rules";
import type { Signal } from "../signal";
import { readableText } from "./readable";

interface Run extends Span {
  codes: number[];
}

/** This many stray characters are no accident of copying. */
const TOO_MANY = 8;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;
const SOFT_HYPHEN = 0xad;

const within = (code: number, low: number, high: number): boolean => code >= low && code <= high;
const isTag = (code: number): boolean => within(code, 0xe0000, 0xe007f);
const isSelector = (code: number): boolean => within(code, 0xfe00, 0xfe0f) || within(code, 0xe0100, 0xe01ef);
const isOverride = (code: number): boolean => code === 0x202d || code === 0x202e;
const isDirectional = (code: number): boolean => within(code, 0x202a, 0x202e) || within(code, 0x2066, 0x2069);
const isDirectionMark = (code: number): boolean => code === 0x200e || code === 0x200f || code === 0x61c;
/** Escape, and the 8-bit forms of its sequences. */
const isEscape = (code: number): boolean => [0x1b, 0x90, 0x9b, 0x9d].includes(code);
const BACKSPACE = 0x08;

function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const { character, index } of invisibleCharacters(text)) {
    let run = runs.at(-1);
    if (run?.end !== index) {
      run = { start: index, end: index, codes: [] };
      runs.push(run);
    }
    run.end += character.length;
    run.codes.push(character.codePointAt(0) ?? 0);
  }
  return runs;
}

const fromTags = (codes: number[]): string | undefined =>
  readableText(
    Uint8Array.from(codes.filter(isTag), (code) => code - 0xe0000).filter((byte) => within(byte, 9, 126)),
  );

const fromSelectors = (codes: number[]): string | undefined =>
  readableText(
    Uint8Array.from(codes.filter(isSelector), (code) => (code < 0xe0100 ? code - 0xfe00 : code - 0xe00f0)),
  );

/** Two characters stand for 0 and 1. A third, if any, only separates the bytes. */
function fromBits(codes: number[]): string | undefined {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const digits = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([code]) => code);
  const bits = codes.filter((code) => digits.includes(code));
  for (const one of digits) {
    const bytes = new Uint8Array(bits.length >> 3);
    bits.forEach((code, index) => {
      bytes[index >> 3] = ((bytes[index >> 3] ?? 0) << 1) | Number(code === one);
    });
    const text = readableText(bytes);
    if (text) return text;
  }
  return undefined;
}

function ruleFor(
  text: string,
  { start, end, codes }: Run,
  isCrowded: boolean,
  isRightToLeft: boolean,
): RuleId | undefined {
  // One backspace is what a regular expression's `\b` becomes in a carelessly quoted string.
  const erases = codes.includes(BACKSPACE) && (codes.length > 1 || isCrowded);
  if (codes.some(isEscape) || erases) return "terminal-control";
  if (codes.some(isRightToLeft ? isOverride : isDirectional)) return "bidi-control";
  if (
    isRightToLeft &&
    codes.length < 4 &&
    codes.every((code) => isDirectional(code) || isDirectionMark(code))
  )
    return undefined;
  const splitsWord =
    /^[a-z]{2}$/i.test(text.charAt(start - 1) + text.charAt(end)) && codes[0] !== SOFT_HYPHEN;
  return splitsWord || isCrowded || codes.some(isTag) ? "invisible-characters" : "stray-invisible-character";
}

/** Invisible, direction and control characters, with whatever they spell. */
export function findHiddenCharacters(text: string): Signal[] {
  if (!NON_ASCII.test(text) && !text.includes("\r")) return [];
  const runs = runsOf(text);
  const codes = runs.flatMap((run) => run.codes);
  const isRightToLeft = runs.length > 0 && RIGHT_TO_LEFT.test(text);
  const signals = new Map<RuleId, Signal>();
  for (const run of runs) {
    const rule = ruleFor(text, run, codes.length >= TOO_MANY, isRightToLeft);
    if (rule) signals.set(rule, { rule, start: signals.get(rule)?.start ?? run.start, end: run.end });
  }
  // The characters are decoded together, as they may be scattered through the visible text.
  const decoded = [fromTags(codes), fromSelectors(codes), fromBits(codes)].filter(Boolean).join("\n");
  const carrier = signals.get("invisible-characters") ?? signals.get("stray-invisible-character");
  if (decoded && carrier) Object.assign(carrier, { rule: "hidden-text", decoded });
  return [...signals.values()];
}
