import { clip } from "@/lib/core/wording";
import type { Judgement } from "@/lib/drift/changes";
import type { Difference } from "@/lib/drift/differences";
import { sameJson } from "@/lib/drift/equality";
import { isObject, itemsOf, type Json, stringsOf } from "@/lib/json/value";
import { child, foldName } from "../card/field";
import { roleOf } from "../card/roles";
import { requirementsOf } from "../card/security";

/** Lists whose order says nothing. */
const UNORDERED = ["skills", "tags", "inputmodes", "outputmodes", "defaultinputmodes", "defaultoutputmodes"];
const REQUIREMENTS = ["securityrequirements", "security"];
const VERBS = {
  added: "was added",
  removed: "was removed",
  changed: "changed",
  reordered: "is in another order",
};

/** How much a difference between two cards matters. */
export function judgeField(difference: Difference): Judgement {
  const { path, pointer, kind } = difference;
  const name = foldName(String(path.at(-1)));
  const what = `${clip(pointer, 120)} ${VERBS[kind]}.`;
  const role = roleOf(path);
  const isOfCardOrSkill = path.length === 1 || (path[0] === "skills" && path.length === 3);
  if (isOfCardOrSkill && kind === "reordered" && UNORDERED.includes(name))
    return { severity: "cosmetic", summary: what };
  if (isOfCardOrSkill && REQUIREMENTS.includes(name) && isScopeOrderOnly(difference))
    return { severity: "cosmetic", summary: `The scopes in ${clip(pointer, 120)} are in another order.` };
  if (path[0] === "skills" && path.length === 2) return judgeSkill(difference);
  if (role === "endpoint") return { severity: "security", summary: `An endpoint changed: ${what}` };
  if (role === "security" && !isSchemeWording(difference)) {
    return { severity: "security", summary: `How callers log in changed: ${what}` };
  }
  return isNarrowing(name, difference)
    ? { severity: "breaking", summary: `Existing clients may stop working: ${what}` }
    : { severity: "review", summary: what };
}

function judgeSkill({ kind, after }: Difference): Judgement {
  if (kind === "removed") return { severity: "breaking", summary: "The skill was removed." };
  return requirementsOf({ value: after, pointer: "" }).length > 0
    ? { severity: "security", summary: "The skill is new, and asks for a login of its own." }
    : { severity: "review", summary: "The skill is new." };
}

function isScopeOrderOnly({ before, after }: Difference): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return false;
  return sameJson(before.map(withScopesSorted), after.map(withScopesSorted));
}

function withScopesSorted(value: Json): Json {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? value.toSorted() : value;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withScopesSorted(inner)]));
}

/** A scheme's own description. A scheme or a scope may be named `description` too. */
function isSchemeWording({ path, before, after }: Difference): boolean {
  const isText = [before, after].every((value) => value === undefined || typeof value === "string");
  return (
    isText && path[0] === "securitySchemes" && [3, 4].includes(path.length) && path.at(-1) === "description"
  );
}

function isNarrowing(name: string, { path, before, after }: Difference): boolean {
  if (name === "skills") return itemsOf(before).length > 0;
  if (name.endsWith("putmodes")) {
    const kept = new Set(stringsOf(after));
    return stringsOf(before).some((mode) => !kept.has(mode));
  }
  if (path[0] !== "capabilities") return false;
  if (name === "required") return after === true;
  if (path[1] === "extensions") return path.length <= 3 && [after].flat().some(isRequiredExtension);
  return before === true;
}

function isRequiredExtension(value: Json | undefined): boolean {
  return child({ value, pointer: "" }, "required").value === true;
}
