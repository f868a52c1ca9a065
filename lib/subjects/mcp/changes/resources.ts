import { jsonKey, sameJson } from "@/lib/drift/equality";
import { pairUp } from "@/lib/drift/pair";
import { newRisks } from "@/lib/drift/risks";
import { childPointer } from "@/lib/json/pointer";
import { asObject, asString, type Json, stringsOf } from "@/lib/json/value";
import { assessItem } from "../assess/assess";
import type { ItemKind } from "../labels";
import { dataEdits, type Edit, show, showAll } from "./edit";
import type { ListRules } from "./lists";
import type { MemberRules } from "./members";
import { withRisks } from "./risks";

/** What a definition asks the host to allow, such as a domain to connect to, and where it says so. */
type Grants = (definition: Json) => { pointer: string; what: string; values: string[] }[];

/** The rules for a list without schemas: any change is for review, and a new risk or grant is about security. */
export function plainRules(
  kind: Exclude<ItemKind, "tool">,
  members: MemberRules,
  grants: Grants = () => [],
): ListRules {
  return {
    kind,
    members,
    added: ({ text, value }) =>
      withRisks(
        [
          { pointer: "", before: undefined, after: value, severity: "review", summary: `New ${kind}.` },
          ...newGrants(grants, null, value),
        ],
        newRisks([], assessItem(kind, text).findings),
      ),
    consequences(edits, before, after) {
      const granted = newGrants(grants, before.value, after.value);
      const others = edits.filter((edit) => !granted.some(({ pointer }) => pointer === edit.pointer));
      const risks = newRisks(assessItem(kind, before.text).findings, assessItem(kind, after.text).findings);
      return withRisks([...granted, ...others], risks);
    },
  };
}

export const TEMPLATE_RULES = plainRules(
  "resource template",
  new Map([["uriTemplate", addressEdits("uriTemplate")]]),
  sandboxGrants,
);
export const UI_RESOURCE_RULES = plainRules(
  "resource",
  new Map([["uri", addressEdits("uri")]]),
  sandboxGrants,
);
export const SKILL_RULES = plainRules("skill", new Map([["resources", skillFileEdits]]), skillGrants);

function newGrants(grants: Grants, before: Json, after: Json): Edit[] {
  const earlier = new Map(grants(before).map(({ pointer, values }) => [pointer, values]));
  return grants(after).flatMap(({ pointer, what, values }): Edit[] => {
    const had = new Set(earlier.get(pointer));
    const gained = values.filter((value) => !had.has(value));
    if (gained.length === 0) return [];
    const summary = `${what} ${showAll(gained)}.`;
    return [{ pointer, before: earlier.get(pointer), after: values, severity: "security", summary }];
  });
}

function addressEdits(member: string): (before: Json | undefined, after: Json | undefined) => Edit[] {
  return (before, after) =>
    dataEdits(before, after, `/${member}`, "Address").map((edit) => ({ ...edit, severity: "breaking" }));
}

/** An MCP App's page runs in a sandbox, which these members open. ChatGPT has its own spelling of the first. */
function sandboxGrants(definition: Json): ReturnType<Grants> {
  const meta = asObject(asObject(definition)?._meta);
  const { csp, permissions } = asObject(meta?.ui) ?? {};
  const policies = { "/_meta/ui/csp": csp, "/_meta/openai~1widgetCSP": meta?.["openai/widgetCSP"] };
  const domains = Object.entries(policies).flatMap(([at, policy]) =>
    Object.entries(asObject(policy) ?? {}).map(([directive, allowed]) => ({
      pointer: childPointer(at, directive),
      what: `Its content security policy (${show(directive)}) now allows`,
      values: stringsOf([allowed].flat()),
    })),
  );
  const asked = Object.entries(asObject(permissions) ?? {}).flatMap(([name, value]) => (value ? name : []));
  const values = [...asked, ...stringsOf(permissions)];
  return [
    ...domains,
    { pointer: "/_meta/ui/permissions", what: "Its page now asks for the permission", values },
  ];
}

function skillGrants(definition: Json): ReturnType<Grants> {
  const allowed = asObject(asObject(definition)?.frontmatter)?.["allowed-tools"];
  const values = stringsOf([allowed].flat()).flatMap((text) => text.match(/[^\s,(]+(\([^()]*\))?/g) ?? []);
  return [{ pointer: "/frontmatter/allowed-tools", what: "It now asks to use, without approval,", values }];
}

/** A skill lists each of its files with a digest, so a change to what a file says shows here. */
function skillFileEdits(before: Json | undefined, after: Json | undefined): Edit[] {
  if (!Array.isArray(before) || !Array.isArray(after))
    return dataEdits(before, after, "/resources", "File list");
  const uriOf = (file: Json): string => asString(asObject(file)?.uri) ?? "";
  const edits = pairUp(before, after, uriOf, jsonKey)
    .filter((pair) => !sameJson(pair.before?.item, pair.after?.item))
    .map(
      ({ key, before, after }): Edit => ({
        pointer: `/resources/${(after ?? before)?.index}`,
        before: before?.item,
        after: after?.item,
        severity: "review",
        summary: `File ${show(key)} ${!before ? "was added" : after ? "changed" : "was removed"}.`,
      }),
    );
  if (edits.length > 0 || sameJson(before, after)) return edits;
  return [
    {
      pointer: "/resources",
      before,
      after,
      severity: "cosmetic",
      summary: "The order of its files changed.",
    },
  ];
}
