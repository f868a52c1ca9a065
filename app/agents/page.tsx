import type { Metadata } from "next";
import type { ReactNode } from "react";
import { openPage, type SearchParams } from "@/app/_shared/submission";
import { Omnibox } from "@/components/ui/omnibox";
import { PageTitle } from "@/components/ui/section";
import { TABS, tabById } from "./_tabs";
import { openInput } from "./open-input";

export const metadata: Metadata = { title: "Inspect an agent" };

export default async function AgentsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { query, state } = await openPage(searchParams);
  const current = tabById(state.tab);
  return (
    <>
      <PageTitle title="Inspect an agent">
        See what it exposes, who signed it and what changed, before your agent talks to it.
      </PageTitle>
      <Omnibox action={openInput} checkServer={tabById("mcp").action}>
        <nav aria-label="What to inspect" className="flex flex-wrap border-b max-sm:justify-between sm:gap-2">
          {TABS.map(({ id, label, icon: Icon }) => (
            <a
              key={id}
              href={`/agents?tab=${id}`}
              aria-current={id === current.id ? "page" : undefined}
              className="-mb-px flex items-center gap-2 whitespace-nowrap border-transparent border-b-2 px-1 py-2.5 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-3"
            >
              <Icon aria-hidden className="size-4 max-sm:hidden" />
              {label}
            </a>
          ))}
        </nav>
        <p className="text-muted">{current.summary}</p>
        {/* A new key for each render, so that handed-over input replaces whatever the form held. */}
        <current.Panel key={crypto.randomUUID()} query={query} state={{ ...state, tab: current.id }} />
      </Omnibox>
    </>
  );
}
