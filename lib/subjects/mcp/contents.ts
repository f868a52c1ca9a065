import { quietRow, type Row, type Section } from "@/lib/core/rows";
import { clip, plural } from "@/lib/core/wording";
import type { McpResult, McpTool, ToolClass } from "./result";

const CLASSES: Record<ToolClass, Pick<Row, "tag" | "tone">> = {
  read_only: { tag: "reads", tone: "quiet" },
  write: { tag: "writes", tone: "warn" },
  network_egress: { tag: "reaches out", tone: "warn" },
  system_execution: { tag: "runs code", tone: "bad" },
};

export function mcpContents(
  { tools, prompts, skills, tokenEstimate, surfaceHash }: McpResult,
  withDescriptions: boolean,
): Section[] {
  return [
    {
      title: `Tools, by what they appear to do (the list costs about ${plural(tokenEstimate, "token")})`,
      rows: tools.map((tool) => toolRow(tool, withDescriptions)),
    },
    { title: "Prompts", rows: prompts.flatMap(({ name }) => quietRow("prompt", name)) },
    {
      title: "Skills",
      rows: skills.map(({ name, label, description }) => ({
        tag: "skill",
        tone: "quiet",
        name: name || label,
        text: clip(description ?? "", 200),
      })),
    },
    { title: "Fingerprint", rows: quietRow("surface", surfaceHash) },
  ];
}

function toolRow(tool: McpTool, withDescription: boolean): Row {
  const { shownClass, destructive, label, description, tokenEstimate } = tool;
  const { tag, tone } = CLASSES[shownClass];
  return {
    ...(destructive ? { tag: `${tag}, destructive`, tone: "bad" } : { tag, tone }),
    name: label,
    aside: `about ${plural(tokenEstimate, "token")}`,
    text: withDescription ? clip(description ?? "", 300) : undefined,
  };
}
