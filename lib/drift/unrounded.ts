import type { Change } from "@/lib/core/shapes";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";
import { isObject, type JsonObject } from "@/lib/json/value";

/** A snapshot's member for a document with numbers that parsing rounds. `shape` is what the document goes through. */
export function unroundedOf(
  text: string | undefined,
  shape: (document: JsonObject) => JsonObject,
): { unrounded?: JsonObject } {
  const quoted = text === undefined ? null : withLongNumbersQuoted(text.trim());
  return isObject(quoted) ? { unrounded: shape(quoted) } : {};
}

interface Forms {
  parsed: JsonObject;
  unrounded: JsonObject | undefined;
}

/** Both forms are compared: one loses digits, and the other the difference between a number and a string. */
export function exactChanges(
  before: Forms,
  after: Forms,
  compare: (before: JsonObject, after: JsonObject) => Change[],
): Change[] {
  const parsed = compare(before.parsed, after.parsed);
  if (!before.unrounded && !after.unrounded) return parsed;
  const exact = compare(before.unrounded ?? before.parsed, after.unrounded ?? after.parsed);
  const placeOf = ({ subject, pointer, severity }: Change): string =>
    JSON.stringify([subject, pointer, severity]);
  const reported = new Set(exact.map(placeOf));
  return [...exact, ...parsed.filter((change) => !reported.has(placeOf(change)))];
}
