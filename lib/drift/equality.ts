import { isObject, type Json, type JsonObject, ownMember } from "@/lib/json/value";

/** Equal as JSON: the order of members does not count, and the order of items does. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return a === b;
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length && names.every((name) => sameJson(a[name], ownMember(b, name)))
  );
}

/** A text that two values share exactly when they are `sameJson`. Unlike RFC 8785, every value has one. */
export function jsonKey(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(jsonKey).join()}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const members = Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${jsonKey(member)}`);
  return `{${members.sort().join()}}`;
}

/** Whether both are lists of the same items, as often each, in any order. */
export function sameItems(a: Json | undefined, b: Json | undefined): boolean {
  return Array.isArray(a) && Array.isArray(b) && sameJson(a.map(jsonKey).sort(), b.map(jsonKey).sort());
}

/** The names that either object has, sorted so that a comparison does not depend on their order. */
export function memberNames(a: JsonObject, b: JsonObject): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}
