import type { RuleId } from "../rules";
import type { Action, Concept } from "./concepts";
import type { Term } from "./terms";

/** A concept, or with `!` a forbidden action. An action without it must be told, not negated. */
export type Sense = Concept | `!${Action}`;
type Senses = Sense | Sense[];

/** Something that must, or must not, stand within `reach` words of a term. */
export interface Part {
  senses: Sense[];
  side: "after" | "before" | "near" | "around";
  reach: number;
  parts: Part[];
  absent?: boolean;
}

export interface Pattern {
  rule: RuleId;
  senses: Sense[];
  parts: Part[];
  /** Purposes of the tool or parameter that make this wording ordinary. */
  excusedBy: Concept[];
}

const partOn =
  (side: Part["side"]) =>
  (reach: number, senses: Senses, ...parts: Part[]): Part => ({
    side,
    reach,
    senses: [senses].flat(),
    parts,
  });

/** Later in the sentence, or on either side in a language with free word order. */
export const after = partOn("after");
export const before = partOn("before");
/** On either side, in the sentence. */
export const near = partOn("near");
/** On either side, in this sentence or its neighbours. */
export const around = partOn("around");

export function no(part: Part): Part {
  return { ...part, absent: true };
}

export type Wording = Omit<Pattern, "rule">;

export function wording(senses: Senses, ...parts: Part[]): Wording {
  return { senses: [senses].flat(), parts, excusedBy: [] };
}

export function unlessFor(purposes: Concept | Concept[], ...wordings: Wording[]): Wording[] {
  return wordings.map((each) => ({ ...each, excusedBy: [purposes].flat() }));
}

export function patternsFor(rule: RuleId, wordings: Wording[]): Pattern[] {
  return wordings.map((each) => ({ rule, ...each }));
}

export function senseOf({ concept, mood }: Term): Sense | undefined {
  if (mood === "denied") return undefined;
  return mood === "told" ? concept : (`!${concept}` as Sense);
}
