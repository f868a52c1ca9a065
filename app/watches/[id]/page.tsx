import type { Metadata } from "next";
import type { ReactNode } from "react";
import { openPage, readQuery, type SearchParams } from "@/app/_shared/submission";
import { NewKey } from "@/app/servers/new-key";
import { OpenWorkspace } from "@/app/servers/open-form";
import { call } from "@/app/service";
import { ActionForm } from "@/components/ui/action-form";
import { Submit } from "@/components/ui/fields";
import { Tags } from "@/components/ui/mark";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { RemoteText } from "@/components/ui/remote-text";
import { Fact, Facts, PageTitle, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { Deliveries } from "@/components/watch/deliveries";
import { describeInterval } from "@/components/watch/interval";
import { describeCredential, WatchMark } from "@/components/watch/state";
import type { ProblemDetails } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import { controlWatch } from "../actions";
import { NeedsLogin, type WatchProps, WatchSettings } from "./settings";

export const metadata: Metadata = { title: "Watch", robots: { index: false } };

function Watch({ watch, access }: WatchProps): ReactNode {
  const { state, paused, selfReported, lastCheckedAt, nextCheckAt, login } = watch;
  return (
    <>
      <NewKey />
      {state === "NEEDS_LOGIN" && <NeedsLogin watch={watch} access={access} />}
      {(state === "FAILING" || state === "NEVER_READ") && (
        <Notice tone="warn" title={`The last ${plural(watch.failures, "check")} could not be compared`}>
          <p className="text-[13px]">The watch cannot see a change until the target can be read in full.</p>
        </Notice>
      )}
      <div className="card grid gap-4 p-4 sm:p-5">
        <Facts>
          <Fact label="Target">
            <a href={watch.targetPage} className="link">
              <RemoteText mono>{watch.target}</RemoteText>
            </a>
          </Fact>
          <Fact label="State">
            <WatchMark state={state} />
          </Fact>
          <Fact label="How often">
            {selfReported
              ? "Whenever a reading is published (self-reported)"
              : describeInterval(watch.intervalSeconds)}
          </Fact>
          <Fact label="Credential">{describeCredential(watch)}</Fact>
          <Fact label="Issuer">{login && <RemoteText mono>{login.issuer}</RemoteText>}</Fact>
          <Fact label="Scopes">{login && login.scopes.length > 0 && <Tags values={login.scopes} />}</Fact>
          <Fact label="Webhook">
            {watch.webhookOrigin ? <RemoteText mono>{`${watch.webhookOrigin}/…`}</RemoteText> : "None"}
            {watch.webhookOrigin && watch.format === "slack" && ", in Slack's format"}
          </Fact>
          <Fact label="Last check">{!selfReported && lastCheckedAt && <Time iso={lastCheckedAt} />}</Fact>
          <Fact label="Next check">{!selfReported && nextCheckAt && <Time iso={nextCheckAt} />}</Fact>
        </Facts>
        <ActionForm action={controlWatch} values={access}>
          <div className="flex flex-wrap gap-2">
            <Submit secondary value={paused ? "resume" : "pause"}>
              {paused ? "Resume" : "Pause"}
            </Submit>
            {!paused && !selfReported && (
              <Submit secondary value="check">
                Check now
              </Submit>
            )}
          </div>
        </ActionForm>
      </div>
      <WatchSettings watch={watch} access={access} />
      <Section title="Deliveries" note="Newest first">
        <Deliveries deliveries={watch.deliveries} />
      </Section>
    </>
  );
}

function NoWatch({ problem }: { problem: ProblemDetails }): ReactNode {
  if (problem.code !== "NOT_FOUND") return <ProblemNotice problem={problem} />;
  return (
    <>
      <Notice tone="neutral" title="There is no watch here that this browser can open">
        <p className="text-[13px]">
          It may have been deleted. If not, use its private link or open its workspace.
        </p>
      </Notice>
      <OpenWorkspace hint="It takes the place of any workspace that is open in this browser." />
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
  const { token } = await readQuery(searchParams);
  const { state } = await openPage(searchParams);
  const access = { id: (await params).id, token: token || "-" };
  const answer = await call("getWatch", access);
  return (
    <>
      <PageTitle title="Watch">
        {token && "This link is private: anyone who has it can read, edit and delete the watch. "}
        <a href="/servers" className="link">
          See all your servers
        </a>
      </PageTitle>
      {answer.ok ? (
        <Watch watch={answer.value} access={access} />
      ) : (
        (state.view ?? <NoWatch problem={answer.problem} />)
      )}
    </>
  );
}
