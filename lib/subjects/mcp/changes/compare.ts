import type { Change, Finding } from "@/lib/core/shapes";
import { joinPhrases, plural } from "@/lib/core/wording";
import { rankChanges, toChange } from "@/lib/drift/changes";
import { newRisks, riskChange } from "@/lib/drift/risks";
import type { Comparison } from "@/lib/drift/status";
import type { Json } from "@/lib/json/value";
import { LABELS } from "../labels";
import {
  type BasicSnapshot,
  type FullSnapshot,
  isFull,
  type McpSnapshot,
  type OptionalList,
} from "../snapshot";
import { countMissingRisky, newUnpinnedRisks, scanServerValue } from "../unpinned";
import { dataEdits, type Edit } from "./edit";
import { compareLists, type ListRules } from "./lists";
import { memberEdits } from "./members";
import { PROMPT_RULES } from "./prompts";
import { SKILL_RULES, TEMPLATE_RULES, UI_RESOURCE_RULES } from "./resources";
import { withRisks } from "./risks";
import { TOOL_RULES } from "./tools";

const OPTIONAL_LISTS: { list: OptionalList; noun: string; rules: ListRules }[] = [
  { list: "resourceTemplates", noun: "resource template", rules: TEMPLATE_RULES },
  { list: "skills", noun: "skill", rules: SKILL_RULES },
  { list: "uiResources", noun: "ui:// resource", rules: UI_RESOURCE_RULES },
];

export function compare(before: McpSnapshot, after: McpSnapshot): Comparison {
  if (isFull(before) && isFull(after)) return compareFull(before, after);
  const comparison = compareBasic(asReleased(before), asReleased(after), []);
  const full = [before, after].find(isFull);
  return full ? { ...comparison, notCovered: describeNotCovered(full) } : comparison;
}

function compareBasic(before: BasicSnapshot, after: BasicSnapshot, more: Change[]): Comparison {
  const tools = compareLists(before.tools, after.tools, TOOL_RULES);
  const instructions = dataEdits(
    before.instructions ?? undefined,
    after.instructions ?? undefined,
    "",
    "Instructions",
  );
  const changes = [
    ...redirectChanges(before.redirectOrigin, after.redirectOrigin),
    ...serverChanges(LABELS.instructions, instructions, before.instructions, after.instructions),
    ...tools.changes,
    ...compareLists(before.prompts, after.prompts, PROMPT_RULES).changes,
    ...more,
  ];
  return { ...tools, changes: rankChanges(changes) };
}

function compareFull(before: FullSnapshot, after: FullSnapshot): Comparison {
  const unread: string[] = [];
  const listChanges = OPTIONAL_LISTS.flatMap(({ list, noun, rules }) => {
    const { changes } = compareLists(before[list], after[list], rules);
    if (!after.partial.includes(list)) return changes;
    // What is missing from a list that was cut short may still be there.
    const seen = changes.filter(({ pointer, after }) => pointer !== "" || after !== null);
    if (seen.length < changes.length) unread.push(plural(changes.length - seen.length, noun));
    return seen;
  });
  // Otherwise one failed listing would clear a risk from the badge, and the next would report it as new.
  const isNewlyCut = after.partial.includes("uiResources") && !before.partial.includes("uiResources");
  const risky = isNewlyCut ? countMissingRisky(before.unpinned, after.unpinned) : 0;
  if (risky > 0) unread.push(`${plural(risky, "resource")} with a risk signal`);
  const identity = memberEdits(before.server, after.server, new Map());
  const comparison = compareBasic(before, after, [
    ...serverChanges(LABELS.serverInfo, identity, before.server, after.server),
    ...listChanges,
    ...newUnpinnedRisks(before.unpinned, after.unpinned).map(riskChange),
  ]);
  if (unread.length === 0) return comparison;
  return {
    ...comparison,
    incompleteReason: `A list was cut short, so ${joinPhrases(unread)} could not be compared.`,
  };
}

/** What release 0.1.0 would have recorded. */
function asReleased(snapshot: McpSnapshot): BasicSnapshot {
  return isFull(snapshot) ? { ...snapshot, ...snapshot.basicView } : snapshot;
}

function describeNotCovered(snapshot: FullSnapshot): string {
  const parts = [
    snapshot.basicView !== undefined && "what only a client with capabilities is shown",
    ...OPTIONAL_LISTS.map(
      ({ list, noun }) => snapshot[list].length > 0 && plural(snapshot[list].length, noun),
    ),
    "the server's info",
    "risks in resources",
  ];
  return `Not covered until the next pin, because an older release made the earlier record: ${joinPhrases(parts)}.`;
}

function redirectChanges(before: string | null, after: string | null): Change[] {
  if (before === after) return [];
  const summary = `Requests now end at ${after ?? "the endpoint's own origin"}, and no longer at ${before ?? "its own origin"}.`;
  return [{ subject: LABELS.redirect, pointer: "", before, after, severity: "security", summary }];
}

function serverChanges(subject: string, edits: Edit[], before: Json, after: Json): Change[] {
  if (edits.length === 0) return [];
  const scan = (value: Json): Finding[] => scanServerValue(value, subject);
  return withRisks(edits, newRisks(scan(before), scan(after))).map((edit) => toChange(subject, edit, edit));
}
