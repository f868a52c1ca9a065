import { jsonKey } from "@/lib/drift/equality";
import { isObject, type Json, type JsonObject } from "@/lib/json/value";
import type { Edit } from "./edit";
import type { SchemaLocation } from "./location";

type Compare = (
  before: Json | undefined,
  after: Json | undefined,
  location: SchemaLocation,
  walk: Walk,
) => Edit[];

/** One comparison of two whole schemas. */
export interface Walk {
  roots: { before: Json; after: Json };
  compare(before: Json | undefined, after: Json | undefined, location: SchemaLocation): Edit[];
  /**
   * Compares two parts that stand in different places, such as the targets of two references; each is given
   * as one or two layers of keywords. Undefined once such comparisons have cost too much, which keeps the whole linear.
   */
  compareMerged(before: JsonObject[], after: JsonObject[], location: SchemaLocation): Edit[] | undefined;
}

const MAX_NESTED_MERGES = 8;
/** How many times over the two schemas may be read in merged comparisons. */
const MERGE_BUDGET = 8;

export function createWalk(before: Json, after: Json, compare: Compare): Walk {
  const open = new Set<string>();
  let budget: number | undefined;
  const walk: Walk = {
    roots: { before, after },
    compare: (earlier, later, location) => compare(earlier, later, location, walk),
    compareMerged(beforeLayers, afterLayers, location) {
      budget ??= MERGE_BUDGET * JSON.stringify([before, after]).length;
      if (budget < 0) return undefined;
      const [earlier, later] = [merge(beforeLayers), merge(afterLayers)];
      const pair = jsonKey([earlier, later]);
      budget -= pair.length;
      // A recursive type meets itself: whatever differs is found by the comparison that is already under way.
      if (open.has(pair)) return [];
      if (open.size >= MAX_NESTED_MERGES) return undefined;
      open.add(pair);
      const edits = walk.compare(earlier, later, location);
      open.delete(pair);
      return edits;
    },
  };
  return walk;
}

/** The second layer's keywords replace the first's, except that properties and requirements add up. */
function merge([first = {}, second = {}]: readonly JsonObject[]): JsonObject {
  const merged = { ...first, ...second };
  if (isObject(first.properties) && isObject(second.properties))
    merged.properties = { ...first.properties, ...second.properties };
  if (Array.isArray(first.required) && Array.isArray(second.required))
    merged.required = [...new Set([...first.required, ...second.required])];
  return merged;
}
