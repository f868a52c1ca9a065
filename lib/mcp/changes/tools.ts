import { assessTool } from "../assess/assess";
import { EFFECT_WORDING, GRAVEST_FIRST } from "../assess/behaviour";
import type { Effect } from "../effects/schema";
import type { OpenedEntry } from "../snapshot";
import { joinPhrases } from "../verdict/wording";
import { annotationEdits } from "./annotations";
import type { Edit } from "./edit";
import type { ListRules } from "./lists";
import { newRisks, withRisks } from "./risks";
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
  const hasEffects = behaviour.effects.length > 0;
  const claim = behaviour.declaredClass === "write" ? ", though it declares that it is not read-only" : "";
  const edit: Edit = {
    pointer: "",
    before: undefined,
    after: value,
    severity: hasEffects ? "security" : "review",
    summary: `New tool that appears ${hasEffects ? `to ${describeEffects(behaviour.effects)}` : `only to read${claim}`}.`,
  };
  return withRisks([edit], newRisks([], findings));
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
