import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readQuery, type SearchParams } from "@/app/_shared/submission";
import { call } from "@/app/service";
import { Submit } from "@/components/ui/fields";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { RemoteText } from "@/components/ui/remote-text";
import { Fact, Facts, PageTitle, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { Deliveries } from "@/components/watch/deliveries";
import { describeInterval } from "@/components/watch/interval";
import { plural } from "@/lib/core/wording";
import type { WatchView } from "@/lib/operations/watch";
import { stopWatch } from "../actions";

export const metadata: Metadata = { title: "Watch", robots: { index: false } };

function Watch({ watch, token }: { watch: WatchView; token: string }): ReactNode {
  return (
    <>
      {watch.failures > 0 && (
        <Notice tone="warn" title={`The last ${plural(watch.failures, "check")} could not be compared`}>
          <p className="text-[13px]">Checks grow less frequent until the target can be read in full again.</p>
        </Notice>
      )}
      <div className="card grid gap-4 p-4 sm:p-5">
        <Facts>
          <Fact label="Target">
            <a href={watch.targetPage} className="link">
              <RemoteText mono>{watch.target}</RemoteText>
            </a>
          </Fact>
          <Fact label="How often">{describeInterval(watch.intervalSeconds)}</Fact>
          <Fact label="Webhook">
            {watch.webhookOrigin ? <RemoteText mono>{`${watch.webhookOrigin}/…`}</RemoteText> : "None"}
            {watch.webhookOrigin && watch.format === "slack" && ", in Slack's format"}
          </Fact>
          <Fact label="Last check">{watch.lastCheckedAt && <Time iso={watch.lastCheckedAt} />}</Fact>
          <Fact label="Next check">{watch.nextCheckAt && <Time iso={watch.nextCheckAt} />}</Fact>
        </Facts>
        <form action={stopWatch}>
          <input type="hidden" name="id" value={watch.id} />
          <input type="hidden" name="token" value={token} />
          <Submit secondary>Stop this watch</Submit>
        </form>
      </div>
      <Section title="Deliveries" note="Newest first">
        <Deliveries deliveries={watch.deliveries} />
      </Section>
    </>
  );
}

export default async function WatchPage({
  params,
  searchParams,
}: {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { token = "-", stopped, failed } = await readQuery(searchParams);
  const answer = await call("getWatch", { id: (await params).id, token });
  return (
    <>
      <PageTitle title="Watch">
        This link is private: anyone who has it can read the watch and stop it.
      </PageTitle>
      {answer.ok && failed !== undefined && (
        <Notice tone="fail" title="The watch could not be stopped. Try again." />
      )}
      {answer.ok && <Watch watch={answer.value} token={token} />}
      {!answer.ok &&
        (stopped === undefined ? (
          <ProblemNotice problem={answer.problem} />
        ) : (
          <Notice tone="neutral" title="The watch is stopped. It will send nothing more." />
        ))}
    </>
  );
}
