import type { Drift } from "@/lib/core/shapes";
import type { McpReport, McpTrace } from "./report";
import type { McpResult, McpTool } from "./result";
import { driftCheck } from "./verdict/checks";
import { headlineOf } from "./verdict/headline";

export function conclude(report: McpReport, { transcript }: McpTrace, drift: Drift): McpResult {
  const { concerns: _concerns, ...published } = report;
  const driftOfTool = toolDrift(drift);
  return {
    headline: headlineOf(report, drift),
    ...published,
    checks: [...report.checks, driftCheck(drift)],
    tools: report.tools.map((tool) => ({ ...tool, drift: driftOfTool(tool) })),
    drift,
    transcript,
  };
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
