import { spellsOutDefaults } from "../hints";
import type { McpResult, McpTool, ToolClass } from "../result";

type Judged = Pick<McpTool, "heuristicClass" | "declaredClass" | "destructive" | "annotations">;

/** Gives each tool of one server the class to show: never `read_only` where its author says that it writes. */
export function shownClassAmong(tools: readonly Judged[]): (tool: Judged) => ToolClass {
  const hintsAreDefaults =
    tools.length > 1 && tools.every(({ annotations }) => spellsOutDefaults(annotations));
  return ({ heuristicClass, declaredClass, destructive }) => {
    const writes = destructive || (declaredClass === "write" && !hintsAreDefaults);
    return heuristicClass === "read_only" && writes ? "write" : heuristicClass;
  };
}

export function countClasses(classes: readonly ToolClass[]): McpResult["classCounts"] {
  const counts = { read_only: 0, write: 0, network_egress: 0, system_execution: 0 };
  for (const name of classes) counts[name]++;
  return counts;
}
