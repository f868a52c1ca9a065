import { childPointer, valueAt } from "@/lib/json/pointer";
import { asString, isObject, itemsOf, type Json, type JsonObject, stringsOf } from "@/lib/json/value";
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
const COMBINATORS = ["anyOf", "oneOf", "allOf"];

/** The parameters of the input schema, through its alternatives, local references and wrapper objects. */
export function parametersOf(tool: JsonObject): Parameter[] {
  const root = tool.inputSchema;
  const parameters: Parameter[] = [];
  // Each definition is entered once, which ends cycles and keeps the time linear.
  const entered = new Set<JsonObject>();

  /** Adds the schema to `forms`, and then each schema that stands for it or for its items. */
  function addForms(forms: Located[], schema: Json | undefined, pointer: string, depth = 0): Located[] {
    if (!isObject(schema) || entered.has(schema) || depth > MAX_ALTERNATIVE_DEPTH) return forms;
    entered.add(schema);
    forms.push({ schema, pointer });
    const { items, $ref } = schema;
    for (const keyword of COMBINATORS) {
      const branches = schema[keyword];
      if (Array.isArray(branches))
        for (const [index, branch] of branches.entries())
          addForms(forms, branch, `${pointer}/${keyword}/${index}`, depth + 1);
    }
    if (items) addForms(forms, items, `${pointer}/items`, depth + 1);
    if (typeof $ref === "string" && $ref.startsWith("#/"))
      addForms(forms, valueAt(root, $ref.slice(1)), `/inputSchema${$ref.slice(1)}`, depth + 1);
    return forms;
  }

  function collect({ schema, pointer }: Located, depth: number): void {
    const { properties } = schema;
    if (!isObject(properties)) return;
    const required = new Set(itemsOf(schema.required));
    for (const name of Object.keys(properties)) {
      const at = childPointer(`${pointer}/properties`, name);
      const forms = addForms([], properties[name], at);
      const choices: string[] = [];
      let takesText: boolean | undefined;
      for (const { schema } of forms) {
        const { type } = schema;
        if (schema.enum ?? schema.const)
          for (const choice of stringsOf(schema.enum ?? [schema.const])) choices.push(choice);
        if (type !== undefined && type !== "array")
          takesText ||= type === "string" || itemsOf(type).includes("string");
      }
      parameters.push({
        name,
        key: /^[a-z_]*$/.test(name) ? name : identifierWords(name).join("_"),
        pointer: at,
        description: asString(forms[0]?.schema.description) ?? "",
        required: required.has(name),
        nested: depth > 0,
        choices,
        freeText: choices.length === 0 && takesText !== false,
        isUri: forms.some(({ schema }) => schema.format === "uri"),
      });
      if (depth < MAX_DEPTH) for (const form of forms) collect(form, depth + 1);
    }
  }

  for (const form of addForms([], root, "/inputSchema")) collect(form, 0);
  return parameters;
}
