import type { Metadata } from "next";
import type { ReactNode } from "react";
import { openPage, type SearchParams } from "@/app/_shared/submission";
import { mcpTab } from "@/app/agents/_tabs/mcp";
import { PageTitle } from "@/components/ui/section";

export const metadata: Metadata = { title: "MCP check" };

export default async function McpCheckPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { query, state } = await openPage(searchParams);
  return (
    <>
      <PageTitle title="MCP check">{mcpTab.summary}</PageTitle>
      <mcpTab.Panel query={query} state={{ ...state, tab: null }} />
    </>
  );
}
