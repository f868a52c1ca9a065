import { childPointer, valueAt } from "@/lib/json/pointer";
import { asObject, asString, isObject, itemsOf, type JsonObject, stringsOf } from "@/lib/json/value";
import { identifierWords } from "@/lib/text/words";

export interface Parameter {
  name: string;
  /** The name in snake_case, however it was written. */
  key: string;
  pointer: string;
  description: string;
  required: boolean;
  /** Inside another parameter, rather than an argument of the call itself. */
  nested: boolean;
  /** The values of its `enum` or `const`. */
  choices: string[];
  /** Takes any text, or a list of texts. */
  freeText: boolean;
  isUri: boolean;
}

interface Located {
  schema: JsonObject;
  pointer: string;
}

const MAX_DEPTH = 2;
const MAX_ALTERNATIVE_DEPTH = 3;

/** The parameters of the input schema, through its alternatives, local references and wrapper objects. */
export function parametersOf(tool: JsonObject): Parameter[] {
  const root = asObject(tool.inputSchema) ?? {};
  const parameters: Parameter[] = [];
  // Each definition is entered once, which ends cycles and keeps the time linear.
  const entered = new Set<JsonObject>();

  function formsOf({ schema, pointer }: Located, depth = 0): Located[] {
    if (entered.has(schema) || depth > MAX_ALTERNATIVE_DEPTH) return [];
    entered.add(schema);
    const inner = alternativesOf({ schema, pointer }, root).flatMap((form) => formsOf(form, depth + 1));
    return [{ schema, pointer }, ...inner];
  }

  function collect(forms: Located[], depth: number): void {
    for (const { schema, pointer } of forms) {
      const required = new Set(stringsOf(schema.required));
      for (const [name, value] of Object.entries(asObject(schema.properties) ?? {})) {
        const place = childPointer(`${pointer}/properties`, name);
        const own = formsOf({ schema: asObject(value) ?? {}, pointer: place });
        const key = /^[a-z_]*$/.test(name) ? name : identifierWords(name).join("_");
        const role = { pointer: place, required: required.has(name), nested: depth > 0 };
        parameters.push({ name, key, ...role, ...valuesOf(own) });
        if (depth < MAX_DEPTH) collect(own, depth + 1);
      }
    }
  }

  collect(formsOf({ schema: root, pointer: "/inputSchema" }), 0);
  return parameters;
}

function alternativesOf({ schema, pointer }: Located, root: JsonObject): Located[] {
  const forms: Located[] = [];
  for (const keyword of ["anyOf", "oneOf", "allOf"]) {
    itemsOf(schema[keyword]).forEach((item, index) => {
      if (isObject(item)) forms.push({ schema: item, pointer: `${pointer}/${keyword}/${index}` });
    });
  }
  if (isObject(schema.items)) forms.push({ schema: schema.items, pointer: `${pointer}/items` });
  if (typeof schema.$ref === "string" && schema.$ref.startsWith("#/")) {
    const path = schema.$ref.slice(1);
    const target = valueAt(root, path);
    if (isObject(target)) forms.push({ schema: target, pointer: `/inputSchema${path}` });
  }
  return forms;
}

function valuesOf(forms: Located[]): Pick<Parameter, "description" | "choices" | "freeText" | "isUri"> {
  const schemas = forms.map(({ schema }) => schema);
  const choices = schemas.flatMap((schema) => stringsOf(schema.enum ?? [schema.const]));
  const types = schemas.flatMap(({ type }) => stringsOf([type].flat())).filter((type) => type !== "array");
  return {
    description: asString(schemas[0]?.description) ?? "",
    choices,
    freeText: choices.length === 0 && (types.length === 0 || types.includes("string")),
    isUri: schemas.some(({ format }) => format === "uri" || format === "url"),
  };
}
