import * as z from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A zod schema as JSON Schema 2020-12. Those with an id are gathered in `named`, and referred to under `base`. */
export function toJsonSchema(
  schema: z.ZodType,
  io: "input" | "output",
  base = "#/$defs/",
): { schema: JsonSchema; named: Record<string, JsonSchema> } {
  const generated = z.toJSONSchema(z.object({ root: schema }), {
    io,
    unrepresentable: "any",
    override({ jsonSchema }) {
      // A later release may add members to any answer.
      if (io === "output" && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  const { properties, $defs = {} } = JSON.parse(
    JSON.stringify(generated).replaceAll('"#/$defs/', `"${base}`),
  );
  return { schema: properties.root, named: $defs };
}
