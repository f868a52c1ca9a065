import { unescape as percentDecode } from "node:querystring";
import { valueAt } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";

/** What a reference of the form `#` or `#/pointer` names. Undefined for any other, and for a dangling one. */
export function resolveLocal(root: Json | undefined, reference: string): Json | undefined {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  return valueAt(root, percentDecode(reference.slice(1)));
}
