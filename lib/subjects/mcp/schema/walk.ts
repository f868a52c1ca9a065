import { childPointer } from "@/lib/json/pointer";
import { isObject, type Json, type JsonObject } from "@/lib/json/value";
import { SCHEMA_KEYWORDS, SCHEMA_LIST_KEYWORDS, SCHEMA_MAP_KEYWORDS } from "./keywords";

export interface Subschema {
  schema: JsonObject;
  pointer: string;
  /** Whether every step from the root is a `properties` step. True of the root itself. */
  throughProperties: boolean;
  /** What `#` means here: the nearest schema with an `$id` of its own, or else the root. */
  base: JsonObject;
}

export const MAX_SUBSCHEMAS = 20_000;

/** The root, then every object schema within it, up to `MAX_SUBSCHEMAS`. References are not followed. */
export function subschemasOf(root: Json | undefined, rootPointer: string): Subschema[] {
  const found: Subschema[] = [];
  function visit(
    schema: Json | undefined,
    pointer: string,
    throughProperties: boolean,
    outer?: JsonObject,
  ): void {
    if (!isObject(schema) || found.length >= MAX_SUBSCHEMAS) return;
    const base = !outer || (typeof schema.$id === "string" && /^[^#]/.test(schema.$id)) ? schema : outer;
    found.push({ schema, pointer, throughProperties, base });
    for (const keyword of Object.keys(schema)) {
      const value = schema[keyword];
      if (typeof value !== "object") continue;
      if (holdsMany(keyword, value)) {
        const parent = childPointer(pointer, keyword);
        for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
          visit(child, childPointer(parent, step), throughProperties && keyword === "properties", base);
        }
      } else if (SCHEMA_KEYWORDS.has(keyword)) visit(value, childPointer(pointer, keyword), false, base);
    }
  }
  visit(root, rootPointer, true);
  return found;
}

function holdsMany(keyword: string, value: Json): value is Json[] | JsonObject {
  if (Array.isArray(value)) return SCHEMA_LIST_KEYWORDS.has(keyword) || keyword === "items";
  return isObject(value) && SCHEMA_MAP_KEYWORDS.has(keyword);
}
