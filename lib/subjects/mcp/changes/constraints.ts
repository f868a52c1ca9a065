import { jsonKey } from "@/lib/drift/equality";
import { asObject, itemsOf, type Json, type JsonObject } from "@/lib/json/value";
import { LOWER_BOUNDS, UPPER_BOUNDS } from "../schema/keywords";
import { describeEdit, showAll } from "./edit";
import { onlyWidensClasses } from "./patterns";

/** What a change does to the set of values that a schema allows. In doubt, it `narrows`. */
export interface ConstraintChange {
  narrows: boolean;
  /** Allows a kind of value that it did not: what breaks a reader of results. */
  addsType?: boolean;
  what: string;
}

type Rule = (before: JsonObject, after: JsonObject, keyword: string) => ConstraintChange;

const RULES = new Map<string, Rule>([
  ["type", typeChange],
  ["enum", valuesChange],
  ["const", valuesChange],
  ["pattern", patternChange],
  ...[...LOWER_BOUNDS, ...UPPER_BOUNDS].map((keyword): [string, Rule] => [keyword, boundChange]),
  ...["format", "multipleOf", "dependentRequired", "uniqueItems", "$dynamicRef"].map(
    (keyword): [string, Rule] => [keyword, restrictionChange],
  ),
  ["nullable", (before, after) => plainChange(before, after, "nullable", before.nullable === true)],
]);

export function isConstraint(keyword: string): boolean {
  return RULES.has(keyword);
}

/** For a keyword in which the two schemas differ. Undefined when it does not constrain values. */
export function constraintChangeOf(
  before: JsonObject,
  after: JsonObject,
  keyword: string,
): ConstraintChange | undefined {
  return RULES.get(keyword)?.(before, after, keyword);
}

function plainChange(
  before: JsonObject,
  after: JsonObject,
  keyword: string,
  narrows: boolean,
): ConstraintChange {
  return { narrows, what: describeEdit(keyword, before[keyword], after[keyword]) };
}

function restrictionChange(before: JsonObject, after: JsonObject, keyword: string): ConstraintChange {
  return plainChange(before, after, keyword, after[keyword] !== undefined && after[keyword] !== false);
}

function boundChange(before: JsonObject, after: JsonObject, keyword: string): ConstraintChange {
  const isLower = LOWER_BOUNDS.has(keyword);
  const unbounded = isLower ? (/^min[ILP]/.test(keyword) ? 0 : -Infinity) : Infinity;
  const [earlier = unbounded, later = unbounded] = [before[keyword], after[keyword]];
  const comparable = typeof earlier === "number" && typeof later === "number";
  return plainChange(before, after, keyword, !comparable || (isLower ? later > earlier : later < earlier));
}

function patternChange({ pattern: before }: JsonObject, { pattern: after }: JsonObject): ConstraintChange {
  if (after === undefined) return { narrows: false, what: "no longer has to match a pattern" };
  if (before === undefined) return { narrows: true, what: "now has to match a pattern" };
  return typeof before === "string" && typeof after === "string" && onlyWidensClasses(before, after)
    ? { narrows: false, what: "its pattern allows more characters" }
    : { narrows: true, what: "its pattern changed, and may refuse values that it allowed" };
}

function valuesChange(before: JsonObject, after: JsonObject, keyword: string): ConstraintChange {
  const [earlier, later] = [valuesOf(before), valuesOf(after)];
  if (!later) return { narrows: false, what: `no longer limited to ${showAll(earlier ?? [])}` };
  if (!earlier) return { narrows: true, what: `now limited to ${showAll(later)}` };
  const [lost, gained] = [missingFrom(later, earlier), missingFrom(earlier, later)];
  const phrases = [
    ...(lost.length > 0 ? [`no longer allows ${showAll(lost)}`] : []),
    ...(gained.length > 0 ? [`now also allows ${showAll(gained)}`] : []),
  ];
  return {
    narrows: lost.length > 0,
    what: phrases.join("; ") || `${keyword} rewritten with the same values`,
  };
}

function valuesOf(schema: JsonObject): Json[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return schema.enum === undefined ? undefined : itemsOf(schema.enum);
}

function missingFrom(list: readonly Json[], values: readonly Json[]): Json[] {
  const keys = new Set(list.map(jsonKey));
  return values.filter((value) => !keys.has(jsonKey(value)));
}

function typeChange(before: JsonObject, after: JsonObject): ConstraintChange {
  const [earlier, later] = [typesOf(before), typesOf(after)];
  const name = (types: Json[] | undefined): string => (types ? showAll(types) : "any");
  return {
    narrows: !covers(later, earlier),
    addsType: !covers(earlier, later),
    what:
      name(earlier) === name(later)
        ? "type rewritten"
        : `type changed from ${name(earlier)} to ${name(later)}`,
  };
}

/** Undefined for any type. Generators write a union either as `type` or as alternatives. */
function typesOf(schema: JsonObject): Json[] | undefined {
  if (schema.type !== undefined) return [schema.type].flat();
  const types = itemsOf(schema.anyOf ?? schema.oneOf).map((branch) => asObject(branch)?.type);
  return types.length > 0 && types.every((type) => type !== undefined)
    ? [...new Set(types.flat())]
    : undefined;
}

function covers(wider: Json[] | undefined, narrower: Json[] | undefined): boolean {
  if (!wider || !narrower) return !wider;
  return missingFrom(wider.includes("number") ? [...wider, "integer"] : wider, narrower).length === 0;
}
