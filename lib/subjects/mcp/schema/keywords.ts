/** Where a JSON Schema keeps other schemas. Anything under any other keyword is data, whatever it looks like. */

/** Keywords that hold one schema. Before 2020-12, `items` could hold a list. */
export const SCHEMA_KEYWORDS = new Set([
  "additionalItems",
  "additionalProperties",
  "contains",
  "contentSchema",
  "else",
  "if",
  "items",
  "not",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);

export const SCHEMA_LIST_KEYWORDS = new Set(["allOf", "anyOf", "oneOf", "prefixItems"]);

export const DEFINITION_KEYWORDS = new Set(["$defs", "definitions"]);

/** Keywords that hold schemas under names of the author's choosing. */
export const SCHEMA_MAP_KEYWORDS = new Set([
  ...DEFINITION_KEYWORDS,
  "dependencies",
  "dependentSchemas",
  "patternProperties",
  "properties",
]);

export const LOWER_BOUNDS = new Set([
  "exclusiveMinimum",
  "minContains",
  "minItems",
  "minLength",
  "minProperties",
  "minimum",
]);

export const UPPER_BOUNDS = new Set([
  "exclusiveMaximum",
  "maxContains",
  "maxItems",
  "maxLength",
  "maxProperties",
  "maximum",
]);
