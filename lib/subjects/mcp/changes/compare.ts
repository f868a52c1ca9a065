import type { Change, Finding } from "@/lib/core/shapes";
import { rankChanges, toChange } from "@/lib/drift/changes";
import { newRisks } from "@/lib/drift/risks";
import type { Comparison } from "@/lib/drift/status";
import type { Json } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { LABELS } from "../labels";
import type { McpSnapshot } from "../snapshot";
import { dataEdits } from "./edit";
import { compareLists } from "./lists";
import { PROMPT_RULES } from "./prompts";
import { withRisks } from "./risks";
import { TOOL_RULES } from "./tools";

export function compare(before: McpSnapshot, after: McpSnapshot): Comparison {
  const tools = compareLists(before.tools, after.tools, TOOL_RULES);
  const changes = [
    ...redirectChanges(before.redirectOrigin, after.redirectOrigin),
    ...instructionChanges(before.instructions, after.instructions),
    ...tools.changes,
    ...compareLists(before.prompts, after.prompts, PROMPT_RULES).changes,
  ];
  return { ...tools, changes: rankChanges(changes) };
}

function redirectChanges(before: string | null, after: string | null): Change[] {
  if (before === after) return [];
  const summary = `Requests now end at ${after ?? "the endpoint's own origin"}, and no longer at ${before ?? "its own origin"}.`;
  return [{ subject: LABELS.redirect, pointer: "", before, after, severity: "security", summary }];
}

function instructionChanges(before: Json, after: Json): Change[] {
  const edits = dataEdits(before ?? undefined, after ?? undefined, "", "Instructions");
  if (edits.length === 0) return [];
  const scan = (instructions: Json): Finding[] => scanJson(instructions, { subject: LABELS.instructions });
  return withRisks(edits, newRisks(scan(before), scan(after))).map((edit) =>
    toChange(LABELS.instructions, edit, edit),
  );
}
