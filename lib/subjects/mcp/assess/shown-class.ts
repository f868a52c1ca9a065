import { spellsOutDefaults } from "../hints";
import type { McpResult, McpTool, ToolClass } from "../result";

type Judged = Pick<McpTool, "heuristicClass" | "declaredClass" | "destructive" | "annotations">;

/** Gives each tool of one server the class to show: never `read_only` where its author says that it writes. */
export function shownClassAmong(tools: readonly Judged[]): (tool: Judged) => ToolClass {
  const declaresWrite = declaresWriteAmong(tools);
  return (tool) =>
    tool.heuristicClass === "read_only" && (tool.destructive || declaresWrite(tool))
      ? "write"
      : tool.heuristicClass;
}

/** Whether a tool's author says that it writes. An SDK's defaults, spelled out on every tool, say nothing. */
export function declaresWriteAmong(
  tools: readonly Pick<McpTool, "annotations">[],
): (tool: Pick<McpTool, "declaredClass">) => boolean {
  const hintsAreDefaults =
    tools.length > 1 && tools.every(({ annotations }) => spellsOutDefaults(annotations));
  return ({ declaredClass }) => declaredClass === "write" && !hintsAreDefaults;
}

export function countClasses(classes: readonly ToolClass[]): McpResult["classCounts"] {
  const counts = { read_only: 0, write: 0, network_egress: 0, system_execution: 0 };
  for (const name of classes) counts[name]++;
  return counts;
}
