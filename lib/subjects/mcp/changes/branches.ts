import { jsonKey, sameJson } from "@/lib/drift/equality";
import { isReordered, type Pair, pairUp } from "@/lib/drift/pair";
import { asObject, asString, isObject, type Json, type JsonObject } from "@/lib/json/value";
import { describeEdit, type Edit, show } from "./edit";
import { constraintEdit, type SchemaLocation, under } from "./location";
import type { Walk } from "./walk";

/** For a keyword that holds a list of schemas: alternatives, `allOf` or the positions of a tuple. */
export function branchEdits(
  before: JsonObject,
  after: JsonObject,
  keyword: string,
  at: SchemaLocation,
  walk: Walk,
): Edit[] {
  const [earlier, later] = [before[keyword], after[keyword]];
  const isChoice = keyword === "anyOf" || keyword === "oneOf";
  if (!Array.isArray(earlier) || !Array.isArray(later)) {
    if (sameJson(earlier, later)) return [];
    const narrows =
      later !== undefined &&
      !(isChoice && Array.isArray(later) && stillAllows(before, after, later, at, walk));
    const dropped = isChoice && later === undefined;
    const what = dropped
      ? `no longer has to match one of its ${keyword} alternatives`
      : describeEdit(keyword, earlier, later);
    return [constraintEdit(at, earlier, later, { narrows, what })];
  }
  if (!isChoice && keyword !== "allOf") {
    const longer = later.length > earlier.length ? later : earlier;
    return longer.flatMap((_, index) => walk.compare(earlier[index], later[index], under(at, index)));
  }
  const pairs = pairUp(earlier, later, kindOfBranch, jsonKey);
  const edits = pairs.flatMap((pair) => pairEdits(pair, isChoice, at, walk));
  if (!isReordered(pairs)) return edits;
  return [
    ...edits,
    constraintEdit(at, earlier, later, { narrows: false, what: `the order within ${keyword} changed` }),
  ];
}

function pairEdits({ before, after }: Pair<Json>, isChoice: boolean, at: SchemaLocation, walk: Walk): Edit[] {
  const location = under(at, after?.index ?? before?.index ?? 0);
  if (before && after) return walk.compare(before.item, after.item, location);
  const branch = show((after ?? before)?.item ?? null);
  const isNew = after !== undefined;
  const change = isChoice
    ? { narrows: !isNew, addsType: isNew, what: `${isNew ? "now also" : "no longer"} allows ${branch}` }
    : { narrows: isNew, what: `${isNew ? "now also has" : "no longer has"} to match ${branch}` };
  return [constraintEdit(location, before?.item, after?.item, change)];
}

/** Branches of one type are taken for versions of each other. */
function kindOfBranch(branch: Json): string {
  const type = asString(asObject(branch)?.type) ?? "";
  return type === "integer" ? "number" : type;
}

/** Whether one of the new alternatives allows all that the old schema did, as when a parameter becomes nullable. */
function stillAllows(
  before: JsonObject,
  after: JsonObject,
  branches: Json[],
  at: SchemaLocation,
  walk: Walk,
): boolean {
  const { anyOf: _anyOf, oneOf: _oneOf, ...around } = after;
  for (const branch of branches.filter(isObject)) {
    const edits = walk.compareMerged([before], [around, branch], at);
    if (!edits) return false;
    if (edits.every((edit) => edit.severity !== "breaking")) return true;
  }
  return false;
}
