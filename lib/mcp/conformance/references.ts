import { asString, type JsonObject } from "@/lib/json/value";
import { resolveLocal } from "../schema/reference";
import type { Subschema } from "../schema/walk";
import type { Fault } from "./rules";

export function* referenceFaults(subschemas: readonly Subschema[]): Iterable<Fault> {
  const root = subschemas[0];
  const named = new Map(subschemas.flatMap(({ schema }) => namesOf(schema).map((name) => [name, schema])));
  // A subschema with an `$id` is the base of the references within it. The walk lists parents first.
  const bases: Subschema[] = [];
  for (const subschema of subschemas) {
    const { schema, pointer } = subschema;
    while (bases.length > 0 && !pointer.startsWith(`${bases.at(-1)?.pointer}/`)) bases.pop();
    if (subschema !== root && /^[^#]/.test(asString(schema.$id) ?? "")) bases.push(subschema);
    const reference = asString(schema.$ref);
    if (reference === undefined || named.has(reference)) continue;
    const [document = "", fragment = ""] = reference.split("#", 2);
    const base = document === "" ? (bases.at(-1) ?? root)?.schema : named.get(document);
    if (resolveLocal(base, `#${fragment}`) !== undefined || (base && named.has(`#${fragment}`))) continue;
    yield { rule: base ? "ref-dangling" : "ref-remote", pointer: `${pointer}/$ref`, excerpt: reference };
  }
}

/** What a reference may call this schema, other than by its place. */
function namesOf({ $id, $anchor, $dynamicAnchor }: JsonObject): string[] {
  const anchors = [$anchor, $dynamicAnchor].flatMap((name) => (typeof name === "string" ? [`#${name}`] : []));
  return typeof $id === "string" ? [$id, ...anchors] : anchors;
}
