import { childPointer } from "@/lib/json/pointer";
import { isObject, type Json, type JsonObject, ownMember } from "@/lib/json/value";
import { spellingOf } from "../card/field";
import { FREE, fits, type Member, type MessageShape, type Shape } from "../card/shape";

/** What a signer leaves out of a card before it signs. */
export interface Pruning {
  /** With `keep`, a member that the schema does not name stays as it is. */
  unknown: "keep" | "drop";
  /** Whether a member that the schema names is left out. */
  omits(value: Json, member: Member, parent: MessageShape): boolean;
  /** Whether null and empty values go too, at every depth, and with them whatever they leave empty. */
  dropsEmpty: boolean;
}

/** A served value that the payload lacks. */
export interface Omission {
  pointer: string;
  /** The schema says that it means the same as its absence, which is what was signed. */
  isDefault: boolean;
}

export function isEmpty(value: Json): boolean {
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/**
 * The payload that a signer makes of a card. It never adds or alters a value, so whatever is served
 * is either in the payload or, at its outermost point, among the omissions.
 */
export function prune(
  card: JsonObject,
  schema: Shape,
  rules: Pruning,
): { payload: Json; omitted: Omission[] } {
  const omitted: Omission[] = [];

  function omit(pointer: string, isDefault = false): undefined {
    omitted.push({ pointer, isDefault });
  }

  function visit(value: Json, shape: Shape, pointer: string, isDefault = false): Json | undefined {
    const omittedBefore = omitted.length;
    const kept = contentOf(value, shape, pointer);
    if (!rules.dropsEmpty || !isEmpty(kept)) return kept;
    omitted.length = omittedBefore;
    return omit(pointer, isDefault);
  }

  function contentOf(value: Json, shape: Shape, pointer: string): Json {
    const isTyped = fits(value, shape);
    // The SDKs read a container of the wrong type as an empty one.
    if (!isTyped && rules.dropsEmpty && ("of" in shape || shape.kind === "message")) return null;
    if (isTyped && isObject(value) && shape.kind === "message") return membersOf(value, shape, pointer);
    const inner = isTyped && "of" in shape ? shape.of : FREE;
    if (Array.isArray(value)) {
      const kept = value.map((item, index) => visit(item, inner, childPointer(pointer, index)));
      return kept.filter((item) => item !== undefined);
    }
    if (!isObject(value)) return value;
    return objectOf(
      Object.entries(value).map(([name, entry]) => [name, visit(entry, inner, childPointer(pointer, name))]),
    );
  }

  function membersOf(object: JsonObject, shape: MessageShape, pointer: string): JsonObject {
    const names = namesRead(object, shape, rules);
    const members = Object.entries(object).map(([spelling, value]): Entry => {
      const at = childPointer(pointer, spelling);
      const name = names.get(spelling) ?? spelling;
      const member = names.has(spelling) ? shape.members[name] : undefined;
      if (!member) return [name, rules.unknown === "keep" ? visit(value, FREE, at) : omit(at)];
      const isDefault = isDefaultOf(value, member, shape);
      if (rules.omits(value, member, shape)) return [name, omit(at, isDefault)];
      const kept = visit(value, member.shape, at, isDefault);
      // Its value was signed under another name, and a reader that knows only that name will not see it.
      if (name !== spelling && kept !== undefined) omit(at);
      return [name, kept];
    });
    return objectOf(members);
  }

  return { payload: contentOf(card, schema, ""), omitted };
}

type Entry = [name: string, value: Json | undefined];

function objectOf(entries: Entry[]): JsonObject {
  return Object.fromEntries(entries.filter((entry): entry is [string, Json] => entry[1] !== undefined));
}

/** The schema's name for each spelling that a signer reads. */
function namesRead(object: JsonObject, shape: MessageShape, { unknown }: Pruning): Map<string, string> {
  const names = Object.keys(shape.members);
  if (unknown === "keep") return new Map(names.map((name) => [name, name]));
  const spellings = names.map((name) => [spellingOf(object, name), name] as const);
  if (!shape.oneOf) return new Map(spellings);
  return new Map(
    spellings.filter(([spelling]) => (ownMember(object, spelling) ?? null) !== null).slice(0, 1),
  );
}

function isDefaultOf(value: Json, { shape, fallback }: Member, parent: MessageShape): boolean {
  if (value === null) return true;
  // Even an empty choice, such as mutual TLS, says something.
  if (parent.oneOf || shape.kind === "message" || !fits(value, shape)) return false;
  return fallback === undefined ? value === false || isEmpty(value) : value === fallback;
}
