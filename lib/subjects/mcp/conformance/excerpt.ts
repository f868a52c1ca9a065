import { clip } from "@/lib/core/wording";
import type { Json } from "@/lib/json/value";

/** `"minLength": "3" (expected a whole number)` */
export function memberExcerpt(name: string, value: Json, note?: string): string {
  return `${clip(JSON.stringify(name), 60)}: ${clip(JSON.stringify(value), 80)}${note ? ` (${note})` : ""}`;
}
