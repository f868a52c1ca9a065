import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import { type JsonSource, parseStrictJson } from "@/lib/json/parse";
import { isObject, itemsOf, type Json, type JsonObject } from "@/lib/json/value";

const MAX_VALUES = 100_000;
const MAX_SKILLS = 10_000;
/** Results hold JSON Pointers, and a long name is repeated in the pointer to everything beneath it. */
const MAX_POINTER_CHARACTERS = 2_000_000;

/** Parses a card or a key set. Duplicate members are refused: two readers could take them differently. */
export function readDocument(text: string, source: JsonSource): JsonObject {
  if (Buffer.byteLength(text) > LIMITS.documentBytes) {
    throw tooLarge(`${source.what} is larger than the limit of ${describeBytes(LIMITS.documentBytes)}.`);
  }
  const value = parseStrictJson(text, source);
  if (!isObject(value))
    throw new Problem(source.code ?? "INVALID_DOCUMENT", `${source.what} is not a JSON object.`);
  if (itemsOf(value.skills).length > MAX_SKILLS) {
    throw tooLarge(`${source.what} holds more than the limit of ${plural(MAX_SKILLS, "skill")}.`);
  }
  const size = { values: 0, pointerCharacters: 0 };
  measure(value, 0, size);
  if (size.values > MAX_VALUES) {
    throw tooLarge(`${source.what} holds more than the limit of ${plural(MAX_VALUES, "value")}.`);
  }
  if (size.pointerCharacters > MAX_POINTER_CHARACTERS) {
    throw tooLarge(`${source.what} holds too many values under long or deeply nested member names.`);
  }
  return value;
}

function measure(
  value: Json,
  pointerLength: number,
  size: { values: number; pointerCharacters: number },
): void {
  size.values++;
  size.pointerCharacters += pointerLength;
  if (typeof value !== "object" || value === null) return;
  for (const [name, inner] of Object.entries(value)) measure(inner, pointerLength + 1 + name.length, size);
}

function tooLarge(detail: string): Problem {
  return new Problem("PAYLOAD_TOO_LARGE", detail);
}
