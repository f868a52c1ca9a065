import { GitCompareArrows, Plug, ScanText, Wrench } from "lucide-react";
import { McpFields } from "@/components/mcp/fields";
import { McpResultView } from "@/components/mcp/result";
import type { Point } from "@/components/ui/introduction";
import { judgeExample, MCP_EXAMPLES } from "@/lib/subjects/mcp/examples";
import { inspectionPanel } from "./inspection";
import { checkMcp } from "./mcp-action";
import type { Tab } from "./tab";

const POINTS: Point[] = [
  {
    icon: Wrench,
    title: "What it can do",
    text: "Every tool, with the side effects that its definition suggests beside what the server claims.",
  },
  {
    icon: ScanText,
    title: "What it tells a model",
    text: "Hidden text, requests for secrets and orders to mislead you, each shown where it stands.",
  },
  {
    icon: GitCompareArrows,
    title: "What changed",
    text: "Each check is compared with the last, word by word, and gives you a badge for your README.",
  },
];

export const mcpTab: Tab = {
  id: "mcp",
  label: "MCP server",
  icon: Plug,
  summary: "What an MCP server exposes, and whether that changed. Its tools are listed, never called.",
  fields: { target: "endpoint", document: "tools" },
  ...inspectionPanel({
    kind: "mcp",
    action: checkMcp,
    Fields: McpFields,
    View: McpResultView,
    configFields: ["endpoint", "tools", "toolsFile"],
    points: POINTS,
    examples: MCP_EXAMPLES,
    showExample: (example) => <McpResultView result={judgeExample(example)} />,
  }),
};
