import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/section";
import { NewWatch } from "../watch-form";

export const metadata: Metadata = { title: "New watch", robots: { index: false } };

/** Where a result page's watch form lands without JavaScript. The submission itself names the target. */
export default async function NewWatchPage(): Promise<ReactNode> {
  if (!(await headers()).has("content-type")) redirect("/agents");
  return (
    <>
      <PageTitle title="New watch">
        Agentprint checks the target on a schedule, and reports each change once.
      </PageTitle>
      <NewWatch kind="mcp" target="" parameter="" scope="common" asksForHeader={false} />
    </>
  );
}
