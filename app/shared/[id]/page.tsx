import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { FullResult } from "@/app/_shared/result";
import { viewOf } from "@/app/agents/_tabs";
import { call } from "@/app/service";
import { Mark } from "@/components/ui/mark";
import { ProblemNotice } from "@/components/ui/notice";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { PageTitle, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { CHANGE_LOOKS } from "@/components/ui/tone";
import { SUBJECTS } from "@/lib/subjects";

export const metadata: Metadata = { title: "Shared result", robots: { index: false } };

export default async function SharedPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const answer = await call("getSharedTarget", { id });
  if (!answer.ok) {
    // An address with no route gets its 404 even without JavaScript.
    if (answer.problem.code === "NOT_FOUND") redirect(`/shared/${encodeURIComponent(id)}/not-found`);
    return <ProblemNotice problem={answer.problem} />;
  }
  const { result, changes } = answer.value;
  return (
    <>
      <PageTitle title={`Shared ${SUBJECTS[result.kind].label} check`}>
        The latest result, shared by its owner.
        {!result.selfReported && " It was read with their credentials, so you may be shown something else."}
      </PageTitle>
      <FullResult result={result} View={viewOf(result.kind)} />
      {changes.length > 0 && (
        <Section title="When it changed" note="Newest first">
          <Rows items={changes}>
            {({ observedAt, headline, drift }) => (
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
                <Time iso={observedAt} />
                {drift.severity && <Mark {...CHANGE_LOOKS[drift.severity]} />}
                <span className="min-w-0 flex-1 basis-60 text-muted">
                  <RemoteText>{headline}</RemoteText>
                </span>
              </div>
            )}
          </Rows>
        </Section>
      )}
    </>
  );
}
