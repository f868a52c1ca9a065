import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import { resolveLocal } from "../schema/reference";
import { describeEdit, type Edit } from "./edit";
import { describeLocation, type SchemaLocation } from "./location";
import type { Walk } from "./walk";

/** For two schemas whose `$ref` differs: judges what each stands for, since a rename alone breaks nothing. */
export function referenceEdit(
  before: JsonObject,
  after: JsonObject,
  location: SchemaLocation,
  walk: Walk,
): Edit {
  const [earlier, later] = [inline(before, walk.roots.before), inline(after, walk.roots.after)];
  const edits = earlier && later && walk.compareMerged(earlier, later, location);
  const gravest = edits?.find((edit) => edit.severity === "breaking") ?? edits?.[0];
  const lead = `${describeLocation(location)}: ${describeEdit("$ref", before.$ref, after.$ref)}.`;
  const consequence = edits
    ? (gravest?.summary ?? "It stands for the same schema.")
    : "The two could not be compared.";
  const severity = !edits || gravest?.severity === "breaking" ? "breaking" : "review";
  return { pointer: location.pointer, before, after, severity, summary: `${lead} ${consequence}` };
}

function inline({ $ref, ...siblings }: JsonObject, root: Json): JsonObject[] | undefined {
  if ($ref === undefined) return [siblings];
  const target = asObject(resolveLocal(root, asString($ref) ?? ""));
  return target && [target, siblings];
}
