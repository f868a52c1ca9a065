import type { Json } from "@/lib/json/value";
import type { Subschema } from "../schema/walk";
import { memberExcerpt } from "./excerpt";
import type { Fault } from "./rules";

const KEYWORD = "x-mcp-header";
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_TYPES = new Set<Json | undefined>(["string", "integer", "boolean"]);

export function* headerFaults(subschemas: readonly Subschema[]): Iterable<Fault> {
  const taken = new Set<string>();
  for (const { schema, pointer, throughProperties } of subschemas) {
    const header = schema[KEYWORD];
    if (header === undefined) continue;
    const token = typeof header === "string" && HTTP_TOKEN.test(header) ? header.toLowerCase() : null;
    const types = [schema.type].flat().filter((type) => type !== "null");
    let cause: string | undefined;
    if (token === null) cause = "not an HTTP token";
    else if (taken.has(token)) cause = "used twice";
    else if (schema === subschemas[0]?.schema || !throughProperties)
      cause = "not on a property reached through properties alone";
    else if (types.length === 0 || !types.every((type) => HEADER_TYPES.has(type))) {
      cause = "not on a string, integer or boolean";
    }
    if (token !== null) taken.add(token);
    if (cause === undefined) continue;
    const excerpt = memberExcerpt(KEYWORD, header, cause);
    yield { rule: "header-invalid", pointer: `${pointer}/${KEYWORD}`, excerpt };
  }
}
