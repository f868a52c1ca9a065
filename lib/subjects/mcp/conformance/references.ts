import { asString, type JsonObject } from "@/lib/json/value";
import { resolveLocal } from "../schema/reference";
import type { Subschema } from "../schema/walk";
import type { Fault } from "./rules";

export function* referenceFaults(subschemas: readonly Subschema[]): Iterable<Fault> {
  if (subschemas.every(({ schema }) => schema.$ref === undefined)) return;
  const named = new Map(subschemas.flatMap(({ schema }) => namesOf(schema).map((name) => [name, schema])));
  for (const { schema, pointer, base: ownBase } of subschemas) {
    const reference = asString(schema.$ref);
    if (reference === undefined || named.has(reference)) continue;
    const [document = "", fragment = ""] = reference.split("#", 2);
    const base = document === "" ? ownBase : named.get(document);
    if (resolveLocal(base, `#${fragment}`) !== undefined || (base && named.has(`#${fragment}`))) continue;
    yield { rule: base ? "ref-dangling" : "ref-remote", pointer: `${pointer}/$ref`, excerpt: reference };
  }
}

/** What a reference may call this schema, other than by its place. */
function namesOf({ $id, $anchor, $dynamicAnchor }: JsonObject): string[] {
  const anchors = [$anchor, $dynamicAnchor].flatMap((name) => (typeof name === "string" ? [`#${name}`] : []));
  return typeof $id === "string" ? [$id, ...anchors] : anchors;
}
