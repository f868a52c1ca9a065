import { clip } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";

export const THE_CARD = "the card";

export function skillName(skill: Json | undefined): string {
  const { id, name } = asObject(skill) ?? {};
  return clip(asString(id) || asString(name) || "unnamed skill");
}

/** The subject of a finding at this pointer: the skill that holds it, or else the card. */
export function subjectAt(card: JsonObject, pointer: string): string {
  const skillPointer = /^\/skills\/\d+/.exec(pointer)?.[0];
  return skillPointer ? skillName(valueAt(card, skillPointer)) : THE_CARD;
}
