import { clip } from "@/lib/core/wording";
import { memberNames } from "@/lib/drift/equality";
import { childPointer } from "@/lib/json/pointer";
import { isObject, type Json, ownMember } from "@/lib/json/value";
import { dataEdits, type Edit } from "./edit";

export type MemberRules = ReadonlyMap<string, (before: Json | undefined, after: Json | undefined) => Edit[]>;

const MEMBER_WORDING = new Map([
  ["description", "Description"],
  ["title", "Title"],
  ["name", "Name"],
  ["icons", "Icons"],
  ["websiteUrl", "Site"],
]);

/** Compares two definitions member by member. A member without a rule is data that a model may be shown. */
export function memberEdits(before: Json, after: Json, rules: MemberRules): Edit[] {
  if (!isObject(before) || !isObject(after)) return dataEdits(before, after, "", "Definition");
  return memberNames(before, after).flatMap((name) => {
    const [earlier, later] = [ownMember(before, name), ownMember(after, name)];
    const what = MEMBER_WORDING.get(name) ?? `Member ${clip(name, 60)}`;
    return rules.get(name)?.(earlier, later) ?? dataEdits(earlier, later, childPointer("", name), what);
  });
}
