import { clip } from "@/lib/core/wording";
import { childPointer } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";
import type { Shift } from "./constraints";
import type { Edit } from "./edit";

/** Where a comparison of two schemas stands. */
export interface Place {
  side: "input" | "output";
  pointer: string;
  /** As a reader would name it: `filter.labels[]`. Empty at the root. */
  trail: string;
  /** Whether `trail` names an entry of `$defs` and not a parameter. */
  shared: boolean;
  /** Under `not` or `if`, where allowing more can refuse more. */
  negated: boolean;
}

const NOUNS = {
  input: { whole: "Input", part: "Parameter" },
  output: { whole: "Result", part: "Result field" },
};

export function rootPlace(side: Place["side"]): Place {
  return { side, pointer: `/${side}Schema`, trail: "", shared: false, negated: false };
}

export function under(place: Place, step: string | number): Place {
  return { ...place, pointer: childPointer(place.pointer, step) };
}

export function named(place: Place, name: string): Place {
  const step = clip(name, 60);
  return { ...place, trail: clip(place.trail === "" ? step : `${place.trail}.${step}`, 200), shared: false };
}

export function nameOfPlace({ side, trail, shared }: Place): string {
  if (trail === "") return NOUNS[side].whole;
  return `${shared ? "Shared type" : NOUNS[side].part} "${trail}"`;
}

/** A caller breaks when the input allows less, and when the result may be of a new kind. */
export function shiftEdit(
  place: Place,
  before: Json | undefined,
  after: Json | undefined,
  shift: Shift,
): Edit {
  const breaks = place.side === "input" ? shift.narrows || place.negated : shift.addsType;
  const summary = `${nameOfPlace(place)}: ${shift.what}.`;
  return { pointer: place.pointer, before, after, severity: breaks ? "breaking" : "review", summary };
}
