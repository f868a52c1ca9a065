import { childPointer } from "@/lib/json/pointer";
import { asObject, asString, itemsOf, type Json, ownMember, stringsOf } from "@/lib/json/value";

/** A value in the card as served, and its JSON Pointer. */
export interface Field {
  value: Json | undefined;
  pointer: string;
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** Normalises a member's name as lenient readers do: the SDKs accept snake_case, and Go ignores case. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replaceAll("_", "");
}

/** The name under which an object gives a member: its own, or else the snake_case one that the SDKs accept. */
export function spellingOf(object: Json | undefined, name: string): string {
  const members = asObject(object) ?? {};
  if (Object.hasOwn(members, name)) return name;
  const snake = snakeCase(name);
  return Object.hasOwn(members, snake) ? snake : name;
}

export function child({ value, pointer }: Field, name: string): Field {
  const spelling = spellingOf(value, name);
  return { value: ownMember(asObject(value) ?? {}, spelling), pointer: childPointer(pointer, spelling) };
}

/** Every member that some reader would take for `name`. */
export function children(field: Field, name: string): Field[] {
  const folded = foldName(name);
  return entries(field).flatMap(([spelling, member]) => (foldName(spelling) === folded ? [member] : []));
}

export function entries({ value, pointer }: Field): [string, Field][] {
  return Object.entries(asObject(value) ?? {}).map(([name, member]) => [
    name,
    { value: member, pointer: childPointer(pointer, name) },
  ]);
}

export function items({ value, pointer }: Field): Field[] {
  return itemsOf(value).map((item, index) => ({ value: item, pointer: childPointer(pointer, index) }));
}

/** Protobuf's JSON reads null as absent. */
export function isSet({ value }: Field): boolean {
  return value !== undefined && value !== null;
}

export function text(field: Field, name: string): string | null {
  return asString(child(field, name).value) || null;
}

export function texts(field: Field, name: string): string[] {
  return stringsOf(child(field, name).value);
}

/** Reads the JavaScript SDK's in-memory form of a choice: `{scheme: {$case, value}}`. */
export function typedChoice(field: Field): [string, Field] | undefined {
  for (const holder of [child(field, "scheme"), child(field, "flow")]) {
    const chosen = text(holder, "$case");
    if (chosen) return [chosen, child(holder, "value")];
  }
  return undefined;
}
