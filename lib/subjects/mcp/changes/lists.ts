import type { Change } from "@/lib/core/shapes";
import { toChange } from "@/lib/drift/changes";
import { type Pair, pairUp } from "@/lib/drift/pair";
import type { Comparison } from "@/lib/drift/status";
import { asPlainJson } from "../definition";
import { type ItemKind, labelOf } from "../labels";
import { type OpenedEntry, openEntry, type SnapshotEntry } from "../snapshot";
import type { Edit } from "./edit";
import { type MemberRules, memberEdits } from "./members";

/** How the definitions of one list are judged. */
export interface ListRules {
  kind: ItemKind;
  members: MemberRules;
  added(after: OpenedEntry): Edit[];
  /** Adds to the edits what follows from judging both whole definitions under today's rules. */
  consequences(edits: Edit[], before: OpenedEntry, after: OpenedEntry): Edit[];
}

/** A name that is on both sides is `changed`, even when a second definition under it came or went. */
export function compareLists(before: SnapshotEntry[], after: SnapshotEntry[], rules: ListRules): Comparison {
  const open = (entry: SnapshotEntry): OpenedEntry => openEntry(entry, rules.kind);
  const [earlier, later] = [before.map(open), after.map(open)];
  const [hadName, hasName] = [namesOf(earlier), namesOf(later)];
  const differing = pairUp(
    earlier,
    later,
    ({ name }) => name,
    ({ exactSha256 }) => exactSha256,
  ).filter((pair) => pair.before?.item.exactSha256 !== pair.after?.item.exactSha256);
  const names = [...new Set(differing.map(({ key }) => key))];
  const listed = (applies: (name: string) => boolean): string[] =>
    names.filter(applies).map((name) => name || labelOf(rules.kind, name));
  return {
    added: listed((name) => !hadName.has(name)),
    removed: listed((name) => !hasName.has(name)),
    changed: listed((name) => hadName.has(name) && hasName.has(name)),
    changes: differing.flatMap((pair): Change[] =>
      pairEdits(pair, hadName.has(pair.key) && hasName.has(pair.key), rules).map((edit) =>
        toChange(labelOf(rules.kind, pair.key), edit, edit),
      ),
    ),
  };
}

function namesOf(entries: readonly OpenedEntry[]): Set<string> {
  return new Set(entries.map(({ name }) => name));
}

function pairEdits({ before, after }: Pair<OpenedEntry>, nameStays: boolean, rules: ListRules): Edit[] {
  if (!before) {
    const note = nameStays ? ` Another ${rules.kind} has the same name.` : "";
    return rules.added(plain(after.item)).map((edit) => ({ ...edit, summary: edit.summary + note }));
  }
  if (after) return changedEdits(plain(before.item), plain(after.item), rules);
  const summary = nameStays
    ? `One ${rules.kind} of this name was removed.`
    : `The ${rules.kind} was removed.`;
  return [{ pointer: "", before: plain(before.item).value, after: undefined, severity: "breaking", summary }];
}

function plain(entry: OpenedEntry): OpenedEntry {
  return entry.canonical === null ? { ...entry, value: asPlainJson(entry.value) } : entry;
}

function changedEdits(before: OpenedEntry, after: OpenedEntry, rules: ListRules): Edit[] {
  const edits = memberEdits(before.value, after.value, rules.members);
  if (before.canonical !== null && after.canonical !== null)
    return rules.consequences(withDigitEdits(edits, before, after, rules), before, after);
  const raw: Edit = {
    pointer: "",
    before: before.text,
    after: after.text,
    severity: "review",
    summary:
      "The raw text changed. It has or had no canonical form, so clients may read it in different ways.",
  };
  const floored = edits.map(
    (edit): Edit => (edit.severity === "cosmetic" ? { ...edit, severity: "review" } : edit),
  );
  return rules.consequences([...floored, raw], before, after);
}

/** Adds what differs only in digits that a 64-bit float loses. */
function withDigitEdits(edits: Edit[], before: OpenedEntry, after: OpenedEntry, rules: ListRules): Edit[] {
  if (before.unrounded === null && after.unrounded === null) return edits;
  const judged = new Set(
    edits.filter(({ severity }) => severity !== "cosmetic").map(({ pointer }) => pointer),
  );
  const exact = memberEdits(before.unrounded ?? before.value, after.unrounded ?? after.value, rules.members);
  return [
    ...edits.filter(({ pointer }) => judged.has(pointer)),
    ...exact.filter(({ pointer }) => !judged.has(pointer)),
  ];
}
