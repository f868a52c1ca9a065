import { childPointer } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";
import type { Definition } from "../definition";
import type { Fault } from "./rules";

export function* canonicalFormFaults({ canonical, duplicates, value }: Definition): Iterable<Fault> {
  if (canonical !== null) return;
  for (const pointer of duplicates) yield { rule: "duplicate-member", pointer, excerpt: pointer };
  yield* unwritableValues(value, "");
}

function* unwritableValues(value: Json, pointer: string): Iterable<Fault> {
  if (typeof value === "string" && !value.isWellFormed()) {
    yield { rule: "no-canonical-form", pointer, excerpt: JSON.stringify(value) };
  } else if (typeof value === "number" && !Number.isFinite(value)) {
    yield { rule: "no-canonical-form", pointer, excerpt: "A number too large for a 64-bit float" };
  } else if (typeof value === "object" && value !== null) {
    for (const [step, member] of Object.entries(value)) {
      yield* unwritableValues(step, childPointer(pointer, step));
      yield* unwritableValues(member, childPointer(pointer, step));
    }
  }
}
