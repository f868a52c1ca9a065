import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { FullResult } from "@/app/_shared/result";
import { type IdPageProps, readQuery } from "@/app/_shared/submission";
import { viewOf } from "@/app/agents/_tabs";
import { call } from "@/app/service";
import { Mark } from "@/components/ui/mark";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { Rows } from "@/components/ui/rows";
import { PageTitle, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { CHANGE_LOOKS } from "@/components/ui/tone";
import { Sentence } from "@/components/ui/verdict";
import type { OutputOf } from "@/lib/operations";
import { SUBJECTS } from "@/lib/subjects";

export const metadata: Metadata = { title: "Shared result", robots: { index: false } };

type Shared = OutputOf<"getSharedTarget">;

function ChangeRows({ changes }: Pick<Shared, "changes">): ReactNode {
  return (
    <Rows items={changes}>
      {({ observedAt, headline, drift }) => (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
          <Time iso={observedAt} />
          {drift.severity && <Mark {...CHANGE_LOOKS[drift.severity]} />}
          <span className="min-w-0 flex-1 basis-60">
            <Sentence>{drift.summary ?? headline}</Sentence>
          </span>
        </div>
      )}
    </Rows>
  );
}

/** Earlier results are not shared, so this has the changes since the pin in words, and no diff. */
function AgainstPin({ result, changes, pin }: Shared & { pin: string }): ReactNode {
  const isComplete = "surfaceHash" in result && result.drift.status !== "NOT_COMPARABLE";
  const hash = isComplete ? String(result.surfaceHash) : null;
  const pinnedAt = changes.findIndex(({ surfaceHash }) => surfaceHash === pin);
  return (
    <div id="pin" className="flex min-w-0 scroll-mt-4 flex-col gap-3">
      {!hash && <Notice tone="neutral" title="This result cannot be compared with the badge's pin" />}
      {hash === pin && <Notice tone="pass" title="This result matches the badge's pin" />}
      {hash && hash !== pin && (
        <>
          <Notice tone="warn" title="This result differs from the badge's pin" />
          <ChangeRows changes={pinnedAt === -1 ? changes : changes.slice(0, pinnedAt)} />
        </>
      )}
    </div>
  );
}

export default async function SharedPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const { id } = await params;
  const answer = await call("getSharedTarget", { id });
  if (!answer.ok) {
    // An address with no route gets its 404 even without JavaScript.
    if (answer.problem.code === "NOT_FOUND") redirect(`/shared/${encodeURIComponent(id)}/not-found`);
    return <ProblemNotice problem={answer.problem} />;
  }
  const { result, changes } = answer.value;
  const { pin } = await readQuery(searchParams);
  return (
    <>
      <PageTitle title={`Shared ${SUBJECTS[result.kind].label} check`}>
        The latest result, shared by its owner.
        {!result.selfReported && " It was read with their credentials, so you may be shown something else."}
      </PageTitle>
      {pin !== undefined && <AgainstPin {...answer.value} pin={pin.trim().toLowerCase()} />}
      <FullResult result={result} View={viewOf(result.kind)} />
      {changes.length > 0 && (
        <Section title="When it changed" note="Newest first">
          <ChangeRows changes={changes} />
        </Section>
      )}
    </>
  );
}
