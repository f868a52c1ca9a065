import { childPointer } from "@/lib/json/pointer";
import { asObject, type JsonObject } from "@/lib/json/value";
import { HINT_DEFAULTS } from "../hints";
import { memberExcerpt } from "./excerpt";
import type { Fault } from "./rules";

const LIKE_A_HINT = /^(read[-_]?only|destructive|idempotent|open[-_]?world)([-_]?hint)?$/i;

export function* annotationFaults(tool: JsonObject): Iterable<Fault> {
  for (const [name, value] of Object.entries(asObject(tool.annotations) ?? {})) {
    const expected = HINT_DEFAULTS.has(name) ? "boolean" : name === "title" ? "string" : null;
    if (expected === null ? !LIKE_A_HINT.test(name) : typeof value === expected) continue;
    yield {
      rule: expected === null ? "annotation-misspelt" : "annotation-malformed",
      pointer: childPointer("/annotations", name),
      excerpt: memberExcerpt(name, value),
    };
  }
  for (const hint of HINT_DEFAULTS.keys()) {
    const stray = tool[hint];
    if (stray === undefined) continue;
    yield { rule: "annotation-misspelt", pointer: `/${hint}`, excerpt: memberExcerpt(hint, stray) };
  }
}
