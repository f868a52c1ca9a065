import { fitting, SHARES, weigh, weighText } from "@/components/ui/budget";
import { isAtLeast } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { Json } from "@/lib/json/value";
import { definitionOf, type McpTool } from "@/lib/subjects/mcp/result";

/** The rows that are in view at first, and those that the page lists without JavaScript. */
export const FIRST_ROWS = 40;
const MAX_PLAIN_ROWS = 1000;

/** What the browser is sent, to search and to draw on demand. */
const SENT = { rows: 4_000_000, details: 4_000_000, oneTool: 500_000 };
/** What the server draws itself. */
const DRAWN = { full: 2 * SHARES.main, definition: 2_000_000 };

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

export type ToolDetails = Pick<McpTool, DetailMember> & { definition: Json };

/** A tool as the browser gets it. */
export type ListedTool = Pick<McpTool, RowMember> & {
  position: number;
  flagged: boolean;
  details: ToolDetails | null;
  /** How much of its details the server draws. With JavaScript, the rest is drawn when the row is opened. */
  drawn: "full" | "definition" | "none";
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

/** The tools that fit the page, in the server's order. Those that need attention are the last to be left out. */
export function listTools(tools: McpTool[]): ListedTool[] {
  const rows = tools.map((tool, position) => ({ tool, row: rowOf(tool, position) }));
  const byNeed = new Set([
    ...rows.filter(({ row }) => row.flagged),
    ...rows.filter(({ row }) => isChanged(row)),
    ...rows,
  ]);
  const listed = fitting([...byNeed], SENT.rows, ({ row }) => weighText(row.label + row.description));
  let room = SENT.details;
  for (const { tool, row } of listed) {
    if (room <= 0) break;
    const details = detailsOf(tool);
    const weight = weighText(JSON.stringify([details, tool.description]).slice(0, SENT.oneTool));
    room -= Math.min(weight, SENT.oneTool);
    if (weight < SENT.oneTool) Object.assign(row, { details, description: tool.description });
  }
  return withDrawing(listed.map(({ row }) => row).sort((a, b) => a.position - b.position));
}

function rowOf(tool: McpTool, position: number): ListedTool {
  const { shownClass, destructive, declaredClass, annotationMismatch, tokenEstimate, drift } = tool;
  const facts = { shownClass, destructive, declaredClass, annotationMismatch, tokenEstimate, drift };
  const texts = { label: clip(tool.label, 200), description: tool.description && clip(tool.description) };
  return { ...facts, ...texts, position, flagged: isFlagged(tool), details: null, drawn: "none" };
}

function withDrawing(rows: ListedTool[]): ListedTool[] {
  const weighPlain = ({ label, details }: ListedTool): number =>
    weigh([label, JSON.stringify(details?.definition)]);
  const plain = fitting(rows.slice(0, MAX_PLAIN_ROWS), DRAWN.definition, weighPlain);
  for (const row of plain) row.drawn = "definition";
  for (const row of fitting(rows.slice(0, FIRST_ROWS), DRAWN.full)) row.drawn = "full";
  return rows;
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
  const definition = definitionOf(tool);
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
