import { outline } from "./outline";
import { childPointer, type JsonPath } from "./pointer";
import type { Json } from "./value";

/** Any number that a 64-bit float rounds has sixteen digits, or an exponent of three. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE]-\d{3}/;
const LONGEST_POINTER = 200;
const NUMBER = /^-?(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

/**
 * The value of a valid JSON text, with each number that a 64-bit float rounds turned into a string of its digits.
 * Null when there is no such number. RFC 8785 loses these digits, but many clients hand them to a model.
 */
export function withLongNumbersQuoted(text: string): Json {
  let quoted = "";
  let copied = 0;
  eachLongNumber(text, (literal, _path, start, end) => {
    quoted += `${text.slice(copied, start)}"${literal}"`;
    copied = end;
  });
  return copied === 0 ? null : JSON.parse(quoted + text.slice(copied));
}

/** By pointer. Numbers so deep that their pointers are cut to one share an entry. */
export type LongNumbers = Record<string, string>;

/** The digits of each number, in a valid JSON text, that a 64-bit float rounds. */
export function longNumbersIn(text: string): LongNumbers {
  const found: LongNumbers = {};
  eachLongNumber(text, (literal, path) => {
    let pointer = "";
    for (const step of path) {
      if (pointer.length + String(step).length > LONGEST_POINTER) break;
      pointer = childPointer(pointer, step);
    }
    found[pointer] = found[pointer] ? `${found[pointer]} ${literal}` : literal;
  });
  return Object.fromEntries(Object.entries(found).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Those within one member of the root, with pointers from there. */
export function longNumbersUnder(member: string, all: LongNumbers = {}): LongNumbers {
  const root = childPointer("", member);
  const within = Object.entries(all).filter(([pointer]) => `${pointer}/`.startsWith(`${root}/`));
  return Object.fromEntries(within.map(([pointer, digits]) => [pointer.slice(root.length), digits]));
}

function eachLongNumber(
  text: string,
  visit: (literal: string, path: JsonPath, start: number, end: number) => void,
): void {
  if (!MAY_BE_ROUNDED.test(text)) return;
  outline(text, {
    child(path, start, end) {
      const literal = text.slice(start, end).trim();
      if (NUMBER.test(literal) && magnitudeOf(literal) !== magnitudeOf(String(Number(literal))))
        visit(literal, path, start, end);
    },
  });
}

/** One spelling for each absolute value: 1.50e3 and 1500 are both "15e4". */
function magnitudeOf(literal: string): string {
  const [, whole = "", fraction = "", exponent = "0"] = NUMBER.exec(literal) ?? [];
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first === -1) return "0";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${digits.slice(first, end)}e${Number(exponent) + whole.length - first}`;
}
