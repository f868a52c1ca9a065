import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Finding, isAtLeast } from "@/lib/core/shapes";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import type { Suite } from "../figure";

function countByRule(findings: readonly Finding[]): string {
  const counts = new Map<string, number>();
  for (const { rule } of findings) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return [...counts].map(([rule, count]) => `${rule} ${count}`).join(", ");
}

/** How often the conformance rules speak on the tools of ordinary, published servers. */
const suite: Suite = async (dataDir) => {
  const folder = path.join(dataDir, "tools");
  const tools = readdirSync(folder)
    .flatMap(
      (file) =>
        mcpSubject.analyse(captureOffline(readFileSync(path.join(folder, file), "utf8"))).report.tools,
    )
    .map(({ findings }) => findings.filter(({ category }) => category === "conformance"));
  const bounds = { high: 0, medium: 2, low: 4, info: undefined };
  return [
    { name: "ordinary tools", value: tools.length },
    ...(["high", "medium", "low", "info"] as const).map((severity) => ({
      name: `tools with a finding of ${severity} or above`,
      value: tools.filter((findings) => findings.some((finding) => isAtLeast(finding.severity, severity)))
        .length,
      detail: countByRule(tools.flat().filter((finding) => finding.severity === severity)),
      atMost: bounds[severity],
    })),
  ];
};

export default suite;
