import { childPointer } from "@/lib/json/pointer";
import { asObject, itemsOf } from "@/lib/json/value";
import type { Subschema } from "../schema/walk";
import { memberExcerpt } from "./excerpt";
import type { Fault } from "./rules";

const COMBINATORS = ["anyOf", "oneOf", "allOf"];
/** Keywords by which a schema can define parameters outside its own `properties`. */
const DEFINES_ELSEWHERE = [...COMBINATORS, "$ref", "if", "patternProperties"];

/** What clients refuse at the root of either schema. */
export function* rootFaults([root]: readonly Subschema[]): Iterable<Fault> {
  if (!root) return;
  const { schema, pointer } = root;
  if (schema.type !== "object") {
    yield {
      rule: pointer === "/inputSchema" ? "input-schema-not-object" : "output-schema-not-object",
      pointer,
      excerpt: schema.type === undefined ? 'No "type"' : memberExcerpt("type", schema.type),
    };
  }
  for (const [name, property] of Object.entries(asObject(schema.properties) ?? {})) {
    if (typeof property !== "boolean") continue;
    const at = childPointer(`${pointer}/properties`, name);
    yield { rule: "schema-boolean-property", pointer: at, excerpt: memberExcerpt(name, property) };
  }
}

/** What model APIs refuse in an input schema, valid though it is. */
export function* modelApiFaults(subschemas: readonly Subschema[]): Iterable<Fault> {
  for (const keyword of COMBINATORS) {
    const branches = subschemas[0]?.schema[keyword];
    if (branches === undefined) continue;
    const excerpt = memberExcerpt(keyword, branches);
    yield { rule: "schema-root-combinator", pointer: `/inputSchema/${keyword}`, excerpt };
  }
  for (const subschema of subschemas) {
    const { schema, pointer, throughProperties } = subschema;
    if (
      schema.type === "array" &&
      !["items", "prefixItems", ...DEFINES_ELSEWHERE].some((key) => key in schema)
    ) {
      yield { rule: "schema-array-without-items", pointer, excerpt: '"type": "array" without "items"' };
    }
    if (throughProperties && schema.required) yield* undefinedRequirements(subschema);
  }
}

function* undefinedRequirements({ schema, pointer }: Subschema): Iterable<Fault> {
  const properties = asObject(schema.properties);
  if (!properties || DEFINES_ELSEWHERE.some((keyword) => keyword in schema)) return;
  for (const [index, name] of itemsOf(schema.required).entries()) {
    if (typeof name !== "string" || Object.hasOwn(properties, name)) continue;
    yield { rule: "schema-required-undefined", pointer: `${pointer}/required/${index}`, excerpt: name };
  }
}
