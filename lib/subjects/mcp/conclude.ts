import type { Drift } from "@/lib/core/shapes";
import { asObject } from "@/lib/json/value";
import { judgeBehaviour } from "./assess/behaviour";
import { shownClassAmong } from "./assess/shown-class";
import type { McpReport, McpTrace } from "./report";
import { definitionOf, type McpResult, type McpTool } from "./result";
import { driftCheck } from "./verdict/checks";
import { headlineOf } from "./verdict/headline";

export function conclude(report: McpReport, { transcript }: McpTrace, drift: Drift): McpResult {
  const { concerns, ...published } = report;
  const driftOfTool = toolDrift(drift);
  const tools = report.tools.map(withDestructive);
  const shownClass = shownClassAmong(tools);
  const result = {
    ...published,
    // Reports stored by release 0.1.0 have none.
    skills: report.skills ?? [],
    checks: [...report.checks, driftCheck(drift)],
    tools: tools.map((tool) => ({ ...tool, shownClass: shownClass(tool), drift: driftOfTool(tool) })),
    destructiveCount: tools.filter(({ destructive }) => destructive).length,
    drift,
    transcript,
  };
  return { headline: headlineOf(result, concerns), ...result };
}

/** Reports stored by release 0.1.0 do not say which tools are destructive, but hold the definitions. */
function withDestructive(tool: McpReport["tools"][number]): McpReport["tools"][number] {
  if (tool.destructive !== undefined) return tool;
  const { destructive, destructiveEvidence } = judgeBehaviour(asObject(definitionOf(tool)) ?? {});
  return { ...tool, destructive, destructiveEvidence };
}

function toolDrift(drift: Drift): (tool: Pick<McpTool, "name" | "label">) => McpTool["drift"] {
  if (drift.status !== "CHANGED" && drift.status !== "EQUIVALENT") return () => drift.status;
  const added = new Set(drift.added);
  const changed = new Set(drift.changed);
  const cosmetic = new Set(drift.changes.map((change) => change.subject));
  for (const { subject, severity } of drift.changes) if (severity !== "cosmetic") cosmetic.delete(subject);
  return ({ name, label }) => {
    if (added.has(name || label)) return "ADDED";
    if (!changed.has(name || label)) return "UNCHANGED";
    return cosmetic.has(label) ? "EQUIVALENT" : "CHANGED";
  };
}
