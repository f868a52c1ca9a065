import type { McpTool } from "@/lib/mcp/result";

/** A tool as the browser gets it. Its definition travels as JSON text, and is parsed only when it is drawn. */
export type ListedTool = Omit<McpTool, "inputSchema" | "outputSchema" | "otherMembers" | "annotations"> & {
  position: number;
  definition: string;
};

/** The filters, other than "all". A tool is in the group of its class, and may be in the last two. */
export type Group = McpTool["heuristicClass"] | "flagged" | "changed";

export function isFlagged({ findings }: ListedTool): boolean {
  return findings.some(({ severity }) => severity === "high" || severity === "medium");
}

export function groupsOf(tool: ListedTool): Group[] {
  const groups: Group[] = [tool.heuristicClass];
  if (isFlagged(tool)) groups.push("flagged");
  if (tool.drift === "ADDED" || tool.drift === "CHANGED") groups.push("changed");
  return groups;
}
