import type { Change } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { differences } from "@/lib/drift/differences";
import type { Json } from "@/lib/json/value";

/** A change within one definition. */
export interface Edit extends Pick<Change, "pointer" | "severity" | "summary"> {
  before: Json | undefined;
  after: Json | undefined;
}

const MAX_SHOWN = 60;
const MAX_LISTED = 5;

export function show(value: Json): string {
  return clip(JSON.stringify(value), MAX_SHOWN);
}

export function showAll(values: readonly Json[]): string {
  const rest = values.length - MAX_LISTED;
  return values.slice(0, MAX_LISTED).map(show).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** "default changed from 5 to 1". Values too long to show are left to `before` and `after`. */
export function describeEdit(what: string, before: Json | undefined, after: Json | undefined): string {
  const isShort = (value: Json): boolean => JSON.stringify(value).length <= MAX_SHOWN;
  if (after === undefined) return `${what} removed`;
  if (before === undefined) return isShort(after) ? `${what} set to ${show(after)}` : `${what} added`;
  return isShort(before) && isShort(after)
    ? `${what} changed from ${show(before)} to ${show(after)}`
    : `${what} changed`;
}

/** For data that no rule understands: every field that differs is for review. */
export function dataEdits(
  before: Json | undefined,
  after: Json | undefined,
  at: string,
  what: string,
): Edit[] {
  return differences(before, after).map(({ pointer, path, before, after }) => ({
    pointer: at + pointer,
    before,
    after,
    severity: "review",
    summary: `${describeEdit([what, ...path.map((step) => clip(String(step), MAX_SHOWN))].join("."), before, after)}.`,
  }));
}
