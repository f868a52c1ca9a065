import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { pageOf } from "@/app/_shared/history";
import { FullResult } from "@/app/_shared/result";
import { readQuery, type SearchParams } from "@/app/_shared/submission";
import { call, currentCaller } from "@/app/service";
import { McpResultView } from "@/components/mcp/result";
import { ProblemNotice } from "@/components/ui/notice";
import { PageTitle } from "@/components/ui/section";
import type { ProblemDetails } from "@/lib/core/problem";
import { HIDDEN } from "@/lib/core/secrets";
import type { WatchAccess } from "@/lib/operations/watch/open";
import { SUBJECTS } from "@/lib/subjects";
import { browserKey } from "../cookie";

export const metadata: Metadata = { title: "Sign-in", robots: { index: false } };

function watchPage({ id, token }: WatchAccess): string {
  return `/watches/${id}${token.startsWith("apw_") ? `?${new URLSearchParams({ token })}` : ""}`;
}

function Unfinished({ problem, back }: { problem: ProblemDetails; back: string }): ReactNode {
  return (
    <>
      <PageTitle title="The sign-in did not finish">
        No login was kept.{" "}
        <a href={back} className="link">
          Go back and try again
        </a>
      </PageTitle>
      <ProblemNotice problem={problem} />
    </>
  );
}

/** Where the issuer sends the visitor back to. */
export default async function CallbackPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const answer = String(new URLSearchParams((await readQuery(searchParams)) as Record<string, string>));
  // It always comes from another site. Nothing is contacted unless its state matches this browser's cookie.
  const caller = { ...(await currentCaller()), crossSite: false };
  const finished = await call("finishSignIn", { answer, browserKey: await browserKey() }, { caller });
  if (!finished.ok) return <Unfinished problem={finished.problem} back={SUBJECTS.mcp.page} />;

  const { endpoint, watch, result, problem } = finished.value;
  const serverPage = endpoint.includes(HIDDEN) ? SUBJECTS.mcp.page : pageOf("mcp", endpoint);
  const back = watch ? watchPage(watch) : serverPage;
  if (problem) return <Unfinished problem={problem} back={back} />;
  if (!result) redirect(back);
  if (result.targetId) redirect(pageOf("mcp", endpoint, result.targetId));
  return (
    <>
      <PageTitle title="Inspected with your login">
        The token was used for this check and dropped. To watch the server,{" "}
        <a href={back} className="link">
          sign in again and keep the login
        </a>
        .
      </PageTitle>
      <FullResult result={result} View={McpResultView} />
    </>
  );
}
