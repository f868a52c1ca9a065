import { cutAfter, worstFirst } from "@/lib/core/ranking";
import type { Change } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import type { Difference } from "./differences";

/** What a subject makes of a difference. */
export type Judgement = Pick<Change, "severity" | "summary">;

const MAX_CHANGES = 1000;
export const MAX_POINTER_LENGTH = 2048;
export const OMITTED_CHANGES = "other changes";

export function toChange(
  subject: string,
  { pointer, before, after }: Pick<Difference, "pointer" | "before" | "after">,
  { severity, summary }: Judgement,
): Change {
  return { subject, pointer, before: before ?? null, after: after ?? null, severity, summary };
}

/**
 * Gravest first, and no more than a reader can use. Every subject keeps its gravest change however many
 * there are, and a last entry counts what was left out.
 */
export function rankChanges(changes: readonly Change[]): Change[] {
  const { kept, omitted } = cutAfter(worstFirst(changes).map(withShortPointer), MAX_CHANGES);
  if (!omitted[0]) return kept;
  const { severity } = omitted[0];
  const summary = `Not listed: ${plural(omitted.length, "more change")}, none graver than ${severity}.`;
  return [...kept, { subject: OMITTED_CHANGES, pointer: "", before: null, after: null, severity, summary }];
}

/** One enormous member name would otherwise be repeated in every change beneath it. */
function withShortPointer(change: Change): Change {
  return change.pointer.length > MAX_POINTER_LENGTH ? { ...change, pointer: "" } : change;
}
