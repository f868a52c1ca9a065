import { sameJson } from "@/lib/drift/equality";
import { valueAt } from "@/lib/json/pointer";
import { asObject, isObject, type JsonObject } from "@/lib/json/value";
import { type Edit, show, showAll } from "./edit";
import { constraintEdit, type SchemaLocation, under } from "./location";
import type { Walk } from "./walk";

interface Union {
  keyword: "anyOf" | "oneOf";
  /** The keywords beside the alternatives, which apply to each of them. */
  outer: JsonObject;
  branches: JsonObject[];
}

/**
 * For a schema whose type or properties moved into alternatives, or out of them. Keyword by keyword they
 * would all seem removed, so the plain schema is compared with the alternative that is most like it.
 * Undefined for any other pair.
 */
export function unionEdits(
  before: JsonObject,
  after: JsonObject,
  location: SchemaLocation,
  walk: Walk,
): Edit[] | undefined {
  const splits = before.anyOf === undefined && before.oneOf === undefined;
  const [plain, union] = splits ? [before, unionOf(after)] : [after, unionOf(before)];
  if (!union || plain.anyOf !== undefined || plain.oneOf !== undefined || !movedInto(union, plain))
    return undefined;

  const at = under(location, union.keyword);
  const comparisons = [];
  for (const [index, branch] of union.branches.entries()) {
    const layers = [union.outer, branch];
    const edits = splits
      ? walk.compareMerged([plain], layers, location)
      : walk.compareMerged(layers, [plain], location);
    if (!edits) return undefined;
    const breaking = edits.filter(({ severity }) => severity === "breaking").length;
    const otherType = Number(branch.type !== undefined && !sameJson(branch.type, plain.type));
    comparisons.push({ branch, branchAt: under(at, index), edits, breaking, otherType });
  }
  const [closest, ...others] = comparisons.sort(
    (a, b) => a.otherType - b.otherType || a.breaking - b.breaking || a.edits.length - b.edits.length,
  );
  if (!closest) return undefined;

  const rewritten = `${splits ? "now" : "no longer"} written with ${union.keyword}`;
  const alternatives = others.map(({ branch, branchAt, breaking }) => {
    const what = `${splits ? "now also" : "no longer"} allows ${describeBranch(branch)}`;
    return splits
      ? constraintEdit(branchAt, undefined, branch, { narrows: false, addsType: breaking > 0, what })
      : constraintEdit(branchAt, branch, undefined, { narrows: breaking > 0, what });
  });
  return [
    ...closest.edits.map((edit) => {
      const path = edit.pointer.slice(location.pointer.length);
      const inBranch = valueAt(closest.branch, path) !== undefined && (splits || edit.after === undefined);
      return inBranch ? { ...edit, pointer: closest.branchAt.pointer + path } : edit;
    }),
    ...alternatives,
    ...(others.length > 0
      ? []
      : [constraintEdit(location, before, after, { narrows: false, what: rewritten })]),
  ];
}

/** An object is told from its siblings by its fields, which a clipped schema would not show. */
function describeBranch(branch: JsonObject): string {
  const fields = Object.keys(asObject(branch.properties) ?? {});
  return fields.length > 0 ? `an object with ${showAll(fields)}` : show(branch);
}

function unionOf(schema: JsonObject): Union | undefined {
  const keyword = schema.anyOf === undefined ? "oneOf" : "anyOf";
  const { [keyword]: branches, ...outer } = schema;
  if (!Array.isArray(branches) || !branches.every(isObject)) return undefined;
  // Where an alternative contradicts an outer keyword, merging the two would hide one of them.
  const overrides = (branch: JsonObject): boolean =>
    Object.keys(branch).some(
      (name) =>
        Object.hasOwn(outer, name) &&
        name !== "properties" &&
        name !== "required" &&
        !sameJson(outer[name], branch[name]),
    );
  return branches.some(overrides) ? undefined : { keyword, outer, branches };
}

function movedInto({ outer }: Union, plain: JsonObject): boolean {
  const kept = asObject(outer.properties) ?? {};
  return (
    (plain.type !== undefined && outer.type === undefined) ||
    Object.keys(asObject(plain.properties) ?? {}).some((name) => !Object.hasOwn(kept, name))
  );
}
