import type { Change } from "@/lib/core/shapes";
import { clip, listSome } from "@/lib/core/wording";
import { differences } from "@/lib/drift/differences";
import type { Json } from "@/lib/json/value";

/** A change within one definition. */
export interface Edit extends Pick<Change, "pointer" | "severity" | "summary"> {
  before: Json | undefined;
  after: Json | undefined;
}

const MAX_SHOWN = 60;
const MAX_QUOTED = 100;
const MAX_LISTED = 5;

export function show(value: Json): string {
  if (typeof value === "string") return JSON.stringify(clip(value, MAX_SHOWN));
  return clip(JSON.stringify(value), MAX_SHOWN);
}

export function showAll(values: readonly Json[]): string {
  return listSome(values, MAX_LISTED, show);
}

/** "default changed from 5 to 1". Values too long to show are left to `before` and `after`. */
export function describeEdit(what: string, before: Json | undefined, after: Json | undefined): string {
  const isShort = (value: Json): boolean => JSON.stringify(value).length <= MAX_SHOWN;
  if (after === undefined) return `${what} removed`;
  if (before === undefined) {
    return isShort(after) || typeof after === "string" ? `${what} set to ${show(after)}` : `${what} added`;
  }
  if (isShort(before) && isShort(after)) return `${what} changed from ${show(before)} to ${show(after)}`;
  const isText = typeof before === "string" && typeof after === "string";
  return `${what} ${isText ? describeRewording(before, after) : "changed"}`;
}

/** Quotes from the first word that differs. */
function describeRewording(before: string, after: string): string {
  const [earlier, later] = [before.match(/\S+/g) ?? [], after.match(/\S+/g) ?? []];
  const shorter = Math.min(earlier.length, later.length);
  let start = 0;
  while (start < shorter && earlier[start] === later[start]) start++;
  let end = 0;
  while (start + end < shorter && earlier.at(-1 - end) === later.at(-1 - end)) end++;
  const [lost, gained] = [earlier, later].map((words) => words.slice(start, words.length - end).join(" "));
  const quote = (words: string): string => JSON.stringify(clip(words, MAX_QUOTED));
  if (gained) return `${lost ? "now says" : "gained"} ${quote(gained)}`;
  return lost ? `lost ${quote(lost)}` : "changed in its spacing";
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
