import type { CardSignature } from "@/lib/subjects/a2a/result";
import { strongestOf } from "@/lib/subjects/a2a/signature/strongest";

/** Tells whether the strongest signature leaves out a part of the card, or something critical within it. */
export function unsignedTest(signatures: CardSignature[]): (pointer: string) => boolean {
  const fields = strongestOf(signatures)?.unsignedCriticalFields ?? [];
  const unsigned = new Set(fields);
  const holders = new Set(fields.flatMap(lineageOf));
  return (pointer) => holders.has(pointer) || lineageOf(pointer).some((outer) => unsigned.has(outer));
}

/** A pointer, and those of all that holds it. */
function lineageOf(pointer: string): string[] {
  return pointer.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/"));
}
