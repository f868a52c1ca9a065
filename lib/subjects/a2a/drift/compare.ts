import type { Change } from "@/lib/core/shapes";
import { rankChanges, toChange } from "@/lib/drift/changes";
import { differences, type KeyOf } from "@/lib/drift/differences";
import { riskChange } from "@/lib/drift/risks";
import type { Comparison } from "@/lib/drift/status";
import { exactChanges } from "@/lib/drift/unrounded";
import { type JsonPath, toPointer } from "@/lib/json/pointer";
import { asObject, asString, itemsOf, type JsonObject } from "@/lib/json/value";
import { skillName, THE_CARD } from "../finding-subject";
import { newRiskFindings } from "../risk";
import type { A2aSnapshot } from "../snapshot";
import { judgeField } from "./fields";
import { signatureChanges } from "./signatures";

/** Lists that are compared item by item. Interfaces pair up in order, so that a new URL shows as one change. */
const LIST_KEYS = new Map<string, KeyOf>([
  ["/skills", skillName],
  ["/supportedInterfaces", () => undefined],
  ["/additionalInterfaces", () => undefined],
  ["/capabilities/extensions", (extension) => asString(asObject(extension)?.uri)],
]);

export function compareCards(before: A2aSnapshot, after: A2aSnapshot): Comparison {
  const changes = [
    ...originChanges(before, after),
    ...signatureChanges(before.signatures, after.signatures),
    ...newRiskFindings(before.card, after.card).map(riskChange),
    ...exactChanges(
      { parsed: before.card, unrounded: before.unrounded },
      { parsed: after.card, unrounded: after.unrounded },
      fieldChanges,
    ),
  ];
  const [earlier, later] = [skillNames(before.card), skillNames(after.card)];
  const added = [...later].filter((name) => !earlier.has(name));
  const removed = [...earlier].filter((name) => !later.has(name));
  const subjects = new Set(changes.map(({ subject }) => subject));
  const changed = [...later].filter((name) => earlier.has(name) && subjects.has(name));
  return { added, removed, changed, changes: rankChanges(changes) };
}

function originChanges(before: A2aSnapshot, after: A2aSnapshot): Change[] {
  if (before.origin === after.origin) return [];
  const difference = { pointer: "", before: before.origin, after: after.origin };
  const summary = "The card now comes from another origin.";
  return [toChange(THE_CARD, difference, { severity: "security", summary })];
}

function fieldChanges(before: JsonObject, after: JsonObject): Change[] {
  const listKeys = (path: JsonPath): KeyOf | undefined => LIST_KEYS.get(toPointer(path));
  return differences(before, after, listKeys).map((difference) => {
    const skill = difference.path[0] === "skills" ? difference.key : undefined;
    return toChange(skill ?? THE_CARD, difference, judgeField(difference));
  });
}

function skillNames(card: JsonObject): Set<string> {
  return new Set(itemsOf(card.skills).map(skillName));
}
