import { clip } from "@/lib/core/wording";
import { memberNames, sameJson } from "@/lib/drift/equality";
import { childPointer } from "@/lib/json/pointer";
import { asObject, isObject, type Json, ownMember } from "@/lib/json/value";
import { HINT_DEFAULTS } from "../hints";
import { dataEdits, describeEdit, type Edit } from "./edit";

type Maybe = Json | undefined;

export function annotationEdits(before: Maybe, after: Maybe): Edit[] {
  if (sameJson(before, after)) return [];
  const [earlier, later] = [asObject(before) ?? {}, asObject(after) ?? {}];
  const edits = memberNames(earlier, later).flatMap((name) =>
    hintEdits(name, ownMember(earlier, name), ownMember(later, name), later.readOnlyHint === true),
  );
  const isMalformed = [before, after].some((side) => side !== undefined && !isObject(side));
  if (isMalformed) return [...edits, ...dataEdits(before, after, "/annotations", "Annotations")];
  if (edits.length > 0) return edits;
  const summary = "Empty annotations were added or removed, which leaves every hint at its default.";
  return [{ pointer: "/annotations", before, after, severity: "cosmetic", summary }];
}

function hintEdits(name: string, before: Maybe, after: Maybe, staysReadOnly: boolean): Edit[] {
  const pointer = childPointer("/annotations", name);
  const fallback = HINT_DEFAULTS.get(name);
  if (fallback === undefined) return dataEdits(before, after, pointer, `Annotation ${clip(name, 60)}`);
  if (sameJson(before, after)) return [];
  const values = { pointer, before, after };
  if ([before, after].every((side) => side === undefined || side === fallback)) {
    const summary = `${name} is ${after === undefined ? "no longer" : "now"} spelled out at its default, ${fallback}.`;
    return [{ ...values, severity: "cosmetic", summary }];
  }
  const what = describeEdit(name, before, after);
  const claim = securityClaim(name, before, after, staysReadOnly);
  return [
    {
      ...values,
      severity: claim ? "security" : "review",
      summary: claim ? `It ${claim}: ${what}.` : `${what}.`,
    },
  ];
}

/** What the tool now says of itself, where that reverses an earlier claim on which a client may have relied. */
function securityClaim(
  name: string,
  before: Maybe,
  after: Maybe,
  staysReadOnly: boolean,
): string | undefined {
  // A lax client takes "true" or 1 for true, so those count as a claim here.
  const flipped = Boolean(before) !== Boolean(after) || (before === true) !== (after === true);
  if (name === "readOnlyHint" && before !== undefined && flipped)
    return `${after === true || !before ? "now claims" : "no longer claims"} to be read-only`;
  if (name !== "destructiveHint" || before !== false) return undefined;
  if (after) return "now declares itself destructive";
  // Without the hint, clients take any tool that writes to be destructive.
  return staysReadOnly ? undefined : "no longer claims to be non-destructive";
}
