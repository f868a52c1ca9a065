import { clip } from "@/lib/core/wording";
import { childPointer } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";
import type { ConstraintChange } from "./constraints";
import type { Edit } from "./edit";

/** Where a comparison of two schemas stands. */
export interface SchemaLocation {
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

export function rootLocation(side: SchemaLocation["side"]): SchemaLocation {
  return { side, pointer: `/${side}Schema`, trail: "", shared: false, negated: false };
}

export function under(location: SchemaLocation, step: string | number): SchemaLocation {
  return { ...location, pointer: childPointer(location.pointer, step) };
}

export function named(location: SchemaLocation, name: string): SchemaLocation {
  const step = clip(name, 60);
  return {
    ...location,
    trail: clip(location.trail === "" ? step : `${location.trail}.${step}`, 200),
    shared: false,
  };
}

export function describeLocation({ side, trail, shared }: SchemaLocation): string {
  if (trail === "") return NOUNS[side].whole;
  return `${shared ? "Shared type" : NOUNS[side].part} "${trail}"`;
}

/** A caller breaks when the input allows less, and when the result may be of a new kind. */
export function constraintEdit(
  location: SchemaLocation,
  before: Json | undefined,
  after: Json | undefined,
  change: ConstraintChange,
): Edit {
  const breaks = location.side === "input" ? change.narrows || location.negated : change.addsType;
  const summary = `${describeLocation(location)}: ${change.what}.`;
  return { pointer: location.pointer, before, after, severity: breaks ? "breaking" : "review", summary };
}
