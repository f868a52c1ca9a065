import { childPointer, type JsonPath } from "@/lib/json/pointer";
import { isObject, type Json, ownMember } from "@/lib/json/value";
import { jsonKey, memberNames, sameItems, sameJson } from "./equality";
import { isReordered, pairUp } from "./pair";

interface Place {
  /** Into the later value; a removed item keeps the index it had in the earlier one. */
  pointer: string;
  path: JsonPath;
  /** The key of the innermost keyed item that holds the difference, or is it; "" for one without a key. */
  key: string | undefined;
}

export interface Difference extends Place {
  /** `reordered` is about a whole list, and says that the items on both sides stand in another order. */
  kind: "added" | "removed" | "changed" | "reordered";
  before: Json | undefined;
  after: Json | undefined;
}

/** Names an item of a list, such as by its `id`. Keys may repeat or be missing. */
export type KeyOf = (item: Json) => string | undefined;

/** Says which lists are compared item by item. Any other list is one value. */
type ListKeys = (path: JsonPath) => KeyOf | undefined;

/** Every field in which two values differ: none exactly when they are `sameJson`. */
export function differences(
  before: Json | undefined,
  after: Json | undefined,
  listKeys: ListKeys = () => undefined,
): Difference[] {
  const found: Difference[] = [];

  function compare(before: Json | undefined, after: Json | undefined, place: Place): void {
    const keyOf = Array.isArray(before) && Array.isArray(after) && listKeys(place.path);
    if (keyOf) {
      const pairs = pairUp(before, after, (item) => keyOf(item) ?? "", jsonKey);
      if (isReordered(pairs)) found.push({ ...place, kind: "reordered", before, after });
      for (const pair of pairs) {
        const index = pair.after?.index ?? pair.before?.index ?? 0;
        compare(pair.before?.item, pair.after?.item, { ...inside(place, index), key: pair.key });
      }
    } else if (isObject(before) && isObject(after)) {
      for (const name of memberNames(before, after)) {
        compare(ownMember(before, name), ownMember(after, name), inside(place, name));
      }
    } else if (!sameJson(before, after)) {
      found.push({ ...place, kind: kindOf(before, after), before, after });
    }
  }

  compare(before, after, { pointer: "", path: [], key: undefined });
  return found;
}

function kindOf(before: Json | undefined, after: Json | undefined): Difference["kind"] {
  if (before === undefined) return "added";
  if (after === undefined) return "removed";
  return sameItems(before, after) ? "reordered" : "changed";
}

function inside(place: Place, step: string | number): Place {
  return { pointer: childPointer(place.pointer, step), path: [...place.path, step], key: place.key };
}
