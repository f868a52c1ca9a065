import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { pageOf } from "@/app/_shared/history";
import { FullResult } from "@/app/_shared/result";
import { type IdPageProps, readQuery } from "@/app/_shared/submission";
import { viewOf } from "@/app/agents/_tabs";
import { call } from "@/app/service";
import { DataBrowser } from "@/components/ui/data-browser";
import { ProblemNotice } from "@/components/ui/notice";
import { PageTitle } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { SUBJECTS } from "@/lib/subjects";

export const metadata: Metadata = { title: "Stored result", robots: { index: false } };

export default async function ObservationPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const { id } = await params;
  const query = await readQuery(searchParams);
  const answer = await call("getObservation", { id });
  if (!answer.ok) {
    // Next draws `notFound()` only in the browser. An address with no route gets the same 404 without JavaScript.
    if (answer.problem.code === "NOT_FOUND") redirect(`/observations/${encodeURIComponent(id)}/not-found`);
    return <ProblemNotice problem={answer.problem} />;
  }
  const result = answer.value;
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <PageTitle title={`Stored ${SUBJECTS[result.kind].label} check`}>
          As it was observed and judged at <Time iso={result.observedAt} />. It may have changed since.
        </PageTitle>
        <a href={pageOf(result.kind, result.target ?? "", result.targetId)} className="button">
          See the latest result
        </a>
      </div>
      {query.data === undefined ? (
        <FullResult result={result} View={viewOf(result.kind)} />
      ) : (
        <DataBrowser data={result} page={`/observations/${id}`} query={query} />
      )}
    </>
  );
}
