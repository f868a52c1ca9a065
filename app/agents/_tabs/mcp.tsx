import { GitCompareArrows, Plug, ScanText, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { LastResult } from "@/app/_shared/result";
import { McpFields } from "@/components/mcp/fields";
import { McpResultView } from "@/components/mcp/result";
import { CheckForm } from "@/components/ui/check-form";
import { ExampleResult, Examples } from "@/components/ui/examples";
import { Introduction, type Point } from "@/components/ui/introduction";
import { judgeExample, MCP_EXAMPLES } from "@/lib/mcp/examples";
import { checkMcp } from "./mcp-action";
import type { PanelProps, Tab } from "./tab";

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

function Panel({ query, state }: PanelProps): ReactNode {
  const example = MCP_EXAMPLES.find(({ id }) => id === query.example);
  const initial = example ? (
    <ExampleResult example={example}>
      <McpResultView result={judgeExample(example)} />
    </ExampleResult>
  ) : (
    <LastResult kind="mcp" query={query} View={McpResultView}>
      <Introduction points={POINTS} />
    </LastResult>
  );
  const examples = <Examples tab={state.tab} examples={MCP_EXAMPLES} />;
  return (
    <CheckForm action={checkMcp} state={state} aside={examples} initial={initial}>
      <McpFields values={state.values} />
    </CheckForm>
  );
}

export const mcpTab: Tab = {
  id: "mcp",
  label: "MCP server",
  icon: Plug,
  summary: "What an MCP server exposes, and whether that changed. Its tools are listed, never called.",
  fields: { target: "endpoint", document: "tools" },
  Panel,
  stored: { kind: "mcp", View: McpResultView },
};
