import { joinPhrases } from "@/lib/core/wording";
import type { Judgement } from "@/lib/drift/changes";
import { newRisks } from "@/lib/drift/risks";
import { asObject, type Json } from "@/lib/json/value";
import { assessTool } from "../assess/assess";
import { EFFECT_WORDING, GRAVEST_FIRST } from "../assess/behaviour";
import type { Effect } from "../effects/schema";
import { HINT_DEFAULTS } from "../hints";
import type { OpenedEntry } from "../snapshot";
import { annotationEdits } from "./annotations";
import type { Edit } from "./edit";
import type { ListRules } from "./lists";
import { withRisks } from "./risks";
import { schemaEdits } from "./schema";

export const TOOL_RULES: ListRules = {
  kind: "tool",
  members: new Map([
    ["annotations", annotationEdits],
    ["inputSchema", (before, after) => schemaEdits("input", before, after)],
    ["outputSchema", (before, after) => schemaEdits("output", before, after)],
  ]),
  added: addedTool,
  consequences,
};

function addedTool({ text, value }: OpenedEntry): Edit[] {
  const { behaviour, findings } = assessTool(text);
  const edit = { pointer: "", before: undefined, after: value, ...judgeNewTool(behaviour.effects, value) };
  return withRisks([edit], newRisks([], findings));
}

function judgeNewTool(effects: readonly Effect[], tool: Json): Judgement {
  if (effects.length > 0)
    return { severity: "security", summary: `New tool that appears to ${describeEffects(effects)}.` };
  if (admitsWriting(tool))
    return { severity: "security", summary: "New tool that declares that it is not read-only." };
  return { severity: "review", summary: "New tool that appears only to read." };
}

/** A hint can raise a severity, never lower it. Some SDKs put all the defaults on every tool, which admits nothing. */
function admitsWriting(tool: Json): boolean {
  const hints = asObject(asObject(tool)?.annotations);
  return (
    hints?.readOnlyHint === false && [...HINT_DEFAULTS].some(([hint, fallback]) => hints[hint] !== fallback)
  );
}

function consequences(edits: Edit[], before: OpenedEntry, after: OpenedEntry): Edit[] {
  const [earlier, later] = [assessTool(before.text), assessTool(after.text)];
  const judged = withRisks(edits, newRisks(earlier.findings, later.findings));
  const gained = later.behaviour.effects.filter((effect) => !earlier.behaviour.effects.includes(effect));
  if (gained.length === 0) return judged;
  const grounds = later.behaviour.evidence.find(
    ({ effect }) => effect !== "read_only" && gained.includes(effect),
  );
  const edit: Edit = {
    pointer: grounds?.pointer ?? "",
    before: earlier.behaviour.effects,
    after: later.behaviour.effects,
    severity: "security",
    summary: `New side effect: it now appears to ${describeEffects(gained)}.${grounds ? ` ${grounds.why}` : ""}`,
  };
  return [edit, ...judged];
}

function describeEffects(effects: readonly Effect[]): string {
  return joinPhrases(GRAVEST_FIRST.map((effect) => effects.includes(effect) && EFFECT_WORDING[effect]));
}
