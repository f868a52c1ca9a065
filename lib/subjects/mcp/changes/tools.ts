import { joinPhrases } from "@/lib/core/wording";
import type { Judgement } from "@/lib/drift/changes";
import { newRisks } from "@/lib/drift/risks";
import { asObject, type Json } from "@/lib/json/value";
import { assessTool } from "../assess/assess";
import { type Behaviour, EFFECT_WORDING, GRAVEST_FIRST } from "../assess/behaviour";
import type { Effect } from "../effects/schema";
import { spellsOutDefaults } from "../hints";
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
  const edit = { pointer: "", before: undefined, after: value, ...judgeNewTool(behaviour, value) };
  return withRisks([edit], newRisks([], findings));
}

/** A hint can raise the severity, never lower it. */
function judgeNewTool({ effects, destructive, declaredClass }: Behaviour, tool: Json): Judgement {
  const declaresWrite =
    declaredClass === "write" && !spellsOutDefaults(asObject(asObject(tool)?.annotations));
  const traits = joinPhrases([
    effects.length > 0
      ? `appears to ${describeEffects(effects)}`
      : declaresWrite && "declares that it is not read-only",
    destructive && "can destroy data",
  ]);
  return traits
    ? { severity: "security", summary: `New tool that ${traits}.` }
    : { severity: "review", summary: "New tool that appears only to read." };
}

function consequences(edits: Edit[], before: OpenedEntry, after: OpenedEntry): Edit[] {
  const [earlier, later] = [assessTool(before.text), assessTool(after.text)];
  const judged = withRisks(edits, newRisks(earlier.findings, later.findings));
  return [
    ...effectEdits(earlier.behaviour, later.behaviour),
    ...withClaims(judged, earlier.behaviour, later.behaviour),
  ];
}

function effectEdits(before: Behaviour, after: Behaviour): Edit[] {
  const gained = after.effects.filter((effect) => !before.effects.includes(effect));
  if (gained.length === 0) return [];
  const grounds = after.evidence.find(({ effect }) => effect !== "read_only" && gained.includes(effect));
  const summary = `New side effect: it now appears to ${describeEffects(gained)}.${grounds ? ` ${grounds.why}` : ""}`;
  return [
    {
      pointer: grounds?.pointer ?? "",
      before: before.effects,
      after: after.effects,
      severity: "security",
      summary,
    },
  ];
}

/** Raises the edit that made the tool destructive, or that gave it a read-only claim which its wording belies. */
function withClaims(edits: Edit[], before: Behaviour, after: Behaviour): Edit[] {
  let raised = edits;
  if (after.destructiveEvidence && !before.destructive) {
    const { pointer, why } = after.destructiveEvidence;
    raised = raise(raised, {
      pointer,
      before: false,
      after: true,
      severity: "security",
      summary: `It can now destroy data. ${why}`,
    });
  }
  if (after.annotationMismatch && before.declaredClass === null) {
    const summary = "It now claims to be read-only, yet appears to write.";
    raised = raise(raised, {
      pointer: "/annotations/readOnlyHint",
      before: undefined,
      after: true,
      severity: "security",
      summary,
    });
  }
  return raised;
}

/** Puts `finding` in the place of the edit at its pointer, whose values it keeps, or else adds it. */
function raise(edits: Edit[], finding: Edit): Edit[] {
  const cause = edits.find(({ pointer }) => pointer === finding.pointer);
  if (!cause) return [finding, ...edits];
  if (cause.severity === "security") return edits;
  return edits.map((edit) =>
    edit === cause ? { ...finding, before: cause.before, after: cause.after } : edit,
  );
}

function describeEffects(effects: readonly Effect[]): string {
  return joinPhrases(GRAVEST_FIRST.map((effect) => effects.includes(effect) && EFFECT_WORDING[effect]));
}
