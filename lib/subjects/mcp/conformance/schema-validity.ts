import { childPointer } from "@/lib/json/pointer";
import { asString, isObject, type Json } from "@/lib/json/value";
import {
  LOWER_BOUNDS,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
  UPPER_BOUNDS,
} from "../schema/keywords";
import type { Subschema } from "../schema/walk";
import { memberExcerpt } from "./excerpt";
import type { Fault } from "./rules";

// Ajv's meta-schemas would be shorter, but give worse findings. They pass an empty `enum`, a broken `pattern` and
// anything in a draft-07 `$defs`, report one fault as up to ten errors, and take quadratic time on a long `enum`.

type Expectation = readonly [expected: string, holds: (value: Json) => boolean];
type Expectations = ReadonlyMap<string, Expectation>;

const TYPE_NAMES = new Set<Json>(["array", "boolean", "integer", "null", "number", "object", "string"]);
const KNOWN_DIALECT = /^https?:\/\/json-schema\.org\/(draft-0[467]\/|draft\/(2019-09|2020-12)\/)?schema#?$/;
const MAX_PATTERN_LENGTH = 2000;

const isString = (value: Json): boolean => typeof value === "string";
const matches =
  (pattern: RegExp) =>
  (value: Json): boolean =>
    typeof value === "string" && pattern.test(value);
const isSchema = (value: Json): boolean => isObject(value) || typeof value === "boolean";
const isSchemaList = (value: Json): boolean =>
  Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isSetOf = (value: Json, isMember: (item: Json) => boolean): boolean =>
  Array.isArray(value) && value.every(isMember) && new Set(value).size === value.length;
const isTypeName = (value: Json): boolean => TYPE_NAMES.has(value);
const isMapOf = (value: Json, isMember: (item: Json) => boolean): boolean =>
  isObject(value) && Object.values(value).every(isMember);

/** Parsed, never run. */
function isPattern(value: Json): boolean {
  if (typeof value !== "string") return false;
  if (value.length > MAX_PATTERN_LENGTH) return true;
  return ["", "u"].some((flags) => {
    try {
      return Boolean(new RegExp(value, flags));
    } catch {
      return false;
    }
  });
}

function each(keywords: Iterable<string>, ...expectation: Expectation): [string, Expectation][] {
  return [...keywords].map((keyword) => [keyword, expectation]);
}

const EXCLUSIVE_BOUNDS = ["exclusiveMinimum", "exclusiveMaximum"];

/** A later row replaces an earlier one for the same keyword. */
const CURRENT: Expectations = new Map([
  ...each(SCHEMA_KEYWORDS, "a schema", isSchema),
  ...each(SCHEMA_LIST_KEYWORDS, "a non-empty list of schemas", isSchemaList),
  ...each(SCHEMA_MAP_KEYWORDS, "an object of schemas", (value) => isMapOf(value, isSchema)),
  ...each(
    ["patternProperties"],
    "an object of schemas, under regular expressions",
    (value) => isMapOf(value, isSchema) && Object.keys(value ?? {}).every(isPattern),
  ),
  ...each(["dependencies"], "an object of schemas or lists of names", (value) =>
    isMapOf(value, (item) => isSchema(item) || isSetOf(item, isString)),
  ),
  ...each(["dependentRequired"], "an object of lists of names", (value) =>
    isMapOf(value, (names) => isSetOf(names, isString)),
  ),
  ...each(
    [...LOWER_BOUNDS, ...UPPER_BOUNDS],
    "a count",
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ),
  ...each(["minimum", "maximum", ...EXCLUSIVE_BOUNDS], "a number", (value) => typeof value === "number"),
  ...each(["multipleOf"], "a number above 0", (value) => typeof value === "number" && value > 0),
  ...each(["$ref", "$dynamicRef", "$schema", "$comment", "title", "description"], "a string", isString),
  ...each(["format", "contentEncoding", "contentMediaType"], "a string", isString),
  ...each(["$id"], "a URI with no fragment", matches(/^[^#]*#?$/)),
  ...each(["$anchor", "$dynamicAnchor"], "a plain name", matches(/^[A-Za-z_][-\w.]*$/)),
  ...each(
    ["uniqueItems", "deprecated", "readOnly", "writeOnly"],
    "true or false",
    (value) => typeof value === "boolean",
  ),
  ...each(["examples"], "a list", Array.isArray),
  ...each(["enum"], "a non-empty list", (value) => Array.isArray(value) && value.length > 0),
  ...each(["required"], "a list of distinct names", (value) => isSetOf(value, isString)),
  ...each(["pattern"], "an ECMAScript regular expression", isPattern),
  ...each(["type"], "JSON Schema type names", (value) =>
    Array.isArray(value) ? value.length > 0 && isSetOf(value, isTypeName) : isTypeName(value),
  ),
]);

const BEFORE_2020: Expectations = new Map([
  ...CURRENT,
  ...each(["$id", "$anchor"], "a string", isString),
  ...each(["items"], "a schema or a list of schemas", (value) => isSchema(value) || isSchemaList(value)),
]);

const BEFORE_2019: Expectations = new Map([
  ...BEFORE_2020,
  ...each(
    ["enum"],
    "a non-empty list of distinct values",
    (value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      new Set(value.map((item) => JSON.stringify(item))).size === value.length,
  ),
]);

const DRAFT_04: Expectations = new Map([
  ...BEFORE_2019,
  ...each(EXCLUSIVE_BOUNDS, "true or false", (value) => typeof value === "boolean"),
]);

export function* validityFaults(subschemas: readonly Subschema[]): Iterable<Fault> {
  const [root] = subschemas;
  const dialect = asString(root?.schema.$schema);
  if (root && dialect !== undefined && !KNOWN_DIALECT.test(dialect)) {
    yield { rule: "schema-dialect-unknown", pointer: `${root.pointer}/$schema`, excerpt: dialect };
  }
  const expectations = expectationsOf(dialect ?? "");
  for (const { schema, pointer } of subschemas) {
    for (const keyword of Object.keys(schema)) {
      const value = schema[keyword] ?? null;
      const expectation = expectations.get(keyword);
      if (!expectation || expectation[1](value)) continue;
      const excerpt = memberExcerpt(keyword, value, `expected ${expectation[0]}`);
      yield { rule: "schema-invalid", pointer: childPointer(pointer, keyword), excerpt };
    }
  }
}

function expectationsOf(dialect: string): Expectations {
  if (dialect.includes("draft-04")) return DRAFT_04;
  if (/draft-0[67]/.test(dialect)) return BEFORE_2019;
  return dialect.includes("2019-09") ? BEFORE_2020 : CURRENT;
}
