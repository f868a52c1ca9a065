import { isAtLeast } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { definitionOf, type McpTool } from "@/lib/subjects/mcp/result";

/** Rendering more in full would hold up the server for seconds, and send the browser tens of megabytes. */
export const MAX_DETAILED = 1500;

type RowMember =
  | "label"
  | "description"
  | "shownClass"
  | "destructive"
  | "declaredClass"
  | "annotationMismatch"
  | "tokenEstimate"
  | "drift";
type DetailMember =
  | "title"
  | "parameters"
  | "evidence"
  | "destructiveEvidence"
  | "confident"
  | "findings"
  | "definitionSha256"
  | "schemaSha256";

/** The definition travels as JSON text, and is parsed only when it is drawn. */
export type ToolDetails = Pick<McpTool, DetailMember> & { definition: string };

/** A tool as the browser gets it. */
export type ListedTool = Pick<McpTool, RowMember> & {
  position: number;
  flagged: boolean;
  details: ToolDetails | null;
};

/** The filters, other than "all". A tool is in the group of its class, and may be in the last three. */
export type Group = McpTool["shownClass"] | "destructive" | "flagged" | "changed";

function isFlagged({ findings }: McpTool): boolean {
  return findings.some(({ severity }) => isAtLeast(severity, "medium"));
}

function isChanged({ drift }: Pick<McpTool, "drift">): boolean {
  return drift === "ADDED" || drift === "CHANGED";
}

export function groupsOf(tool: ListedTool): Group[] {
  const groups: Group[] = [tool.shownClass];
  if (tool.destructive) groups.push("destructive");
  if (tool.flagged) groups.push("flagged");
  if (isChanged(tool)) groups.push("changed");
  return groups;
}

/** Every tool gets a row. Where there are too many to detail, those that need attention come first for it. */
export function listTools(tools: McpTool[]): ListedTool[] {
  const byNeed = new Set([...tools.filter(isFlagged), ...tools.filter(isChanged), ...tools]);
  const detailed = new Set([...byNeed].slice(0, MAX_DETAILED));
  return tools.map((tool, position) => {
    const { label, shownClass, destructive, declaredClass, annotationMismatch, tokenEstimate, drift } = tool;
    const row = { label, shownClass, destructive, declaredClass, annotationMismatch, tokenEstimate, drift };
    const details = detailed.has(tool) ? detailsOf(tool) : null;
    const description = details || !tool.description ? tool.description : clip(tool.description);
    return { ...row, description, position, flagged: isFlagged(tool), details };
  });
}

function detailsOf(tool: McpTool): ToolDetails {
  const {
    title,
    parameters,
    evidence,
    destructiveEvidence,
    confident,
    findings,
    definitionSha256,
    schemaSha256,
  } = tool;
  const definition = JSON.stringify(definitionOf(tool));
  return {
    title,
    parameters,
    evidence,
    destructiveEvidence,
    confident,
    findings,
    definitionSha256,
    schemaSha256,
    definition,
  };
}
