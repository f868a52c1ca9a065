import { clip } from "@/lib/core/wording";
import { memberNames, sameJson } from "@/lib/drift/equality";
import { asObject, isObject, type Json, type JsonObject, ownMember, stringsOf } from "@/lib/json/value";
import {
  DEFINITION_KEYWORDS,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
} from "../schema/keywords";
import { branchEdits } from "./branches";
import { constraintChangeOf, isConstraint } from "./constraints";
import { dataEdits, describeEdit, type Edit } from "./edit";
import {
  constraintEdit,
  describeLocation,
  named,
  rootLocation,
  type SchemaLocation,
  under,
} from "./location";
import { isMereReordering, presenceEdit, requirementEdits } from "./parameters";
import { referenceEdit } from "./references";
import { unionEdits } from "./unions";
import { createWalk, type Walk } from "./walk";

type Maybe = Json | undefined;

/** At least one edit whenever the two differ. */
export function schemaEdits(side: SchemaLocation["side"], before: Maybe, after: Maybe): Edit[] {
  const location = rootLocation(side);
  if (before !== undefined && after !== undefined)
    return createWalk(before, after, compare).compare(before, after, location);
  if (before === after) return [];
  const change = { narrows: constrains(after), addsType: after === undefined };
  return [
    constraintEdit(location, before, after, {
      ...change,
      what: after === undefined ? "schema removed" : "schema added",
    }),
  ];
}

function compare(before: Maybe, after: Maybe, location: SchemaLocation, walk: Walk): Edit[] {
  if (!isObject(before) || !isObject(after)) return wholeEdits(before, after, location, "schema");
  if (!sameJson(before.$ref, after.$ref)) return [referenceEdit(before, after, location, walk)];
  return (
    unionEdits(before, after, location, walk) ??
    memberNames(before, after).flatMap((keyword) => keywordEdits(before, after, keyword, location, walk))
  );
}

function keywordEdits(
  before: JsonObject,
  after: JsonObject,
  keyword: string,
  location: SchemaLocation,
  walk: Walk,
): Edit[] {
  const [earlier, later] = [ownMember(before, keyword), ownMember(after, keyword)];
  const at = under(location, keyword);
  if (SCHEMA_MAP_KEYWORDS.has(keyword)) return mapEdits(before, after, keyword, at, walk);
  if (
    SCHEMA_LIST_KEYWORDS.has(keyword) ||
    (keyword === "items" && Array.isArray(earlier) && Array.isArray(later))
  ) {
    return branchEdits(before, after, keyword, at, walk);
  }
  if (SCHEMA_KEYWORDS.has(keyword)) {
    if (!isObject(earlier) || !isObject(later)) return wholeEdits(earlier, later, at, keyword);
    const trail = keyword === "items" ? clip(`${at.trail}[]`, 200) : at.trail;
    return walk.compare(earlier, later, {
      ...at,
      trail,
      negated: at.negated || keyword === "not" || keyword === "if",
    });
  }
  if (sameJson(earlier, later)) return [];
  if (isMereReordering(before, after, keyword)) {
    const summary = `${describeLocation(at)}: only the order within ${keyword} changed.`;
    return [{ pointer: at.pointer, before: earlier, after: later, severity: "cosmetic", summary }];
  }
  if (keyword === "required") return requirementEdits(before, after, location);
  const change = constraintChangeOf(before, after, keyword);
  if (change) return [constraintEdit(at, earlier, later, change)];
  return dataEdits(earlier, later, at.pointer, `${describeLocation(at)}: ${clip(keyword, 60)}`);
}

function mapEdits(
  before: JsonObject,
  after: JsonObject,
  keyword: string,
  at: SchemaLocation,
  walk: Walk,
): Edit[] {
  const [earlier, later] = [asObject(before[keyword]) ?? {}, asObject(after[keyword]) ?? {}];
  const required = new Set(stringsOf(after.required));
  const edits = memberNames(earlier, later).flatMap((name) => {
    const [was, is] = [ownMember(earlier, name), ownMember(later, name)];
    const location = entryLocation(under(at, name), keyword, name);
    if (was !== undefined && is !== undefined) return walk.compare(was, is, location);
    if (keyword === "properties") return [presenceEdit(location, was, is, required.has(name))];
    const verb = is === undefined ? "removed" : "added";
    const what = DEFINITION_KEYWORDS.has(keyword) ? verb : `${keyword} rule for "${clip(name, 60)}" ${verb}`;
    return [
      constraintEdit(location, was, is, {
        narrows: !DEFINITION_KEYWORDS.has(keyword) && is !== undefined,
        what,
      }),
    ];
  });
  // An empty or malformed map has no entries in which to differ.
  const bothMaps = isObject(before[keyword]) && isObject(after[keyword]);
  if (bothMaps || edits.length > 0) return edits;
  return dataEdits(before[keyword], after[keyword], at.pointer, `${describeLocation(at)}: ${keyword}`);
}

function entryLocation(location: SchemaLocation, keyword: string, name: string): SchemaLocation {
  if (DEFINITION_KEYWORDS.has(keyword)) return { ...location, trail: clip(name, 60), shared: true };
  return keyword === "properties" ? named(location, name) : location;
}

/** For a subschema that is absent, boolean or malformed on at least one side. */
function wholeEdits(before: Maybe, after: Maybe, location: SchemaLocation, what: string): Edit[] {
  if (sameJson(before, after)) return [];
  // `not: {}` refuses everything, where any other keyword with an empty schema refuses nothing.
  const narrows = what === "not" ? after !== undefined : before !== false && constrains(after);
  const addsType = what === "schema" && constrains(before);
  return [
    constraintEdit(location, before, after, { narrows, addsType, what: describeEdit(what, before, after) }),
  ];
}

function constrains(schema: Maybe): boolean {
  if (!isObject(schema)) return schema !== undefined && schema !== true;
  const tables = [SCHEMA_KEYWORDS, SCHEMA_LIST_KEYWORDS, SCHEMA_MAP_KEYWORDS];
  return Object.keys(schema).some(
    (keyword) =>
      isConstraint(keyword) ||
      keyword === "required" ||
      keyword === "$ref" ||
      tables.some((table) => table.has(keyword)),
  );
}
