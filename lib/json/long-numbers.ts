import { outline } from "./outline";
import type { Json } from "./value";

/** Any number that a 64-bit float rounds has sixteen digits, or an exponent of three. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;
const NUMBER = /^-?(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

/**
 * The value of a valid JSON text, with each number that a 64-bit float rounds turned into a string of its digits.
 * Null when there is no such number. RFC 8785 loses these digits, but many clients hand them to a model.
 */
export function withLongNumbersQuoted(text: string): Json {
  if (!MAY_BE_ROUNDED.test(text)) return null;
  let quoted = "";
  let copied = 0;
  outline(text, {
    child(_path, start, end) {
      const literal = text.slice(start, end).trim();
      if (!NUMBER.test(literal) || magnitudeOf(literal) === magnitudeOf(String(Number(literal)))) return;
      quoted += `${text.slice(copied, start)}"${literal}"`;
      copied = end;
    },
  });
  return copied === 0 ? null : JSON.parse(quoted + text.slice(copied));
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
