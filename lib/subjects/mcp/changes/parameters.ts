import { sameItems, sameJson } from "@/lib/drift/equality";
import { asObject, type Json, type JsonObject, stringsOf } from "@/lib/json/value";
import { type Edit, showAll } from "./edit";
import { constraintEdit, describeLocation, named, type SchemaLocation, under } from "./location";

/** For a property that only one side has. `location` is the property's own. */
export function presenceEdit(
  location: SchemaLocation,
  before: Json | undefined,
  after: Json | undefined,
  isRequired: boolean,
): Edit {
  const values = { pointer: location.pointer, before, after };
  const name = describeLocation(location);
  if (after === undefined) return { ...values, severity: "breaking", summary: `${name} was removed.` };
  if (location.side === "output") return { ...values, severity: "review", summary: `${name} was added.` };
  return isRequired
    ? { ...values, severity: "breaking", summary: `${name} was added, and is required.` }
    : { ...values, severity: "review", summary: `${name} was added, and is optional.` };
}

/** Says nothing of a property that came or went together with its requirement: `presenceEdit` does. */
export function requirementEdits(before: JsonObject, after: JsonObject, location: SchemaLocation): Edit[] {
  if (sameJson(before.required, after.required)) return [];
  const at = under(location, "required");
  const [earlier, later] = [new Set(stringsOf(before.required)), new Set(stringsOf(after.required))];
  const gained = [...later].filter((name) => !earlier.has(name));
  const lost = [...earlier].filter((name) => !later.has(name));
  if (gained.length + lost.length === 0) {
    const what = "required rewritten with the same names";
    return [constraintEdit(at, before.required, after.required, { narrows: false, what })];
  }
  const defines = (schema: JsonObject, name: string): boolean =>
    Object.hasOwn(asObject(schema.properties) ?? {}, name);
  const newly = gained.filter((name) => defines(before, name) || !defines(after, name));
  const noLonger = lost.filter((name) => defines(after, name) || !defines(before, name));
  const wording = location.side === "input" ? "required" : "always present";
  return [
    ...summarise(newly, (name) =>
      constraintEdit(named(at, name), before.required, after.required, {
        narrows: true,
        what: `now ${wording}`,
      }),
    ),
    ...summarise(noLonger, (name) =>
      constraintEdit(named(at, name), before.required, after.required, {
        narrows: false,
        addsType: true,
        what: `no longer ${wording}`,
      }),
    ),
  ];
}

/** Each edit carries both whole lists, so many names share one edit. */
function summarise(names: readonly string[], edit: (name: string) => Edit): Edit[] {
  if (names[0] === undefined) return [];
  const first = edit(names[0]);
  return [
    names.length === 1 ? first : { ...first, summary: `${first.summary} So too ${showAll(names.slice(1))}.` },
  ];
}

/** The only changes to a schema that mean nothing. Call it only on the keywords of a real schema. */
export function isMereReordering(before: JsonObject, after: JsonObject, keyword: string): boolean {
  if (keyword !== "required" && keyword !== "enum" && keyword !== "type") return false;
  if (!sameItems(before[keyword], after[keyword])) return false;
  // Lists such as `enumNames` label the values by position, so there the order does mean something.
  const isLabelList = ([name, value]: [string, Json]): boolean =>
    name !== "enum" && /enum/i.test(name) && Array.isArray(value);
  return keyword !== "enum" || !Object.entries(after).some(isLabelList);
}
