import { Lock } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageOf } from "@/app/_shared/history";
import { FullResult } from "@/app/_shared/result";
import { type IdPageProps, openPage } from "@/app/_shared/submission";
import { viewOf } from "@/app/agents/_tabs";
import { call } from "@/app/service";
import { controlWatch } from "@/app/watches/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Confirm } from "@/components/ui/confirm";
import { Submit } from "@/components/ui/fields";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import type { Values } from "@/components/ui/outcome";
import { PageTitle } from "@/components/ui/section";
import { HIDDEN } from "@/lib/core/secrets";
import type { WatchSummary } from "@/lib/operations/watch/view";
import type { WorkspaceTarget } from "@/lib/operations/workspace/list";
import { SUBJECTS } from "@/lib/subjects";
import { deleteServer } from "../actions";
import { NewKey } from "../new-key";
import { OpenWorkspace } from "../open-form";
import { Sharing } from "./sharing";

export const metadata: Metadata = { title: "Private server", robots: { index: false } };

interface ServerProps {
  server: WorkspaceTarget;
  watches: WatchSummary[];
}

/** Only a watch keeps a credential. Without one, the check form asks for it. */
function CheckAgain({ server: { id, kind, target }, watches }: ServerProps): ReactNode {
  const watch = watches.find(({ targetId, paused }) => targetId === id && !paused);
  if (!watch) {
    return (
      <a href={target.includes(HIDDEN) ? SUBJECTS[kind].page : pageOf(kind, target)} className="button">
        Check it with a credential
      </a>
    );
  }
  return (
    <ActionForm action={controlWatch} values={{ id: watch.id }} className="justify-items-end">
      <Submit secondary value="check">
        Check now
      </Submit>
    </ActionForm>
  );
}

async function Server({ server, watches, query }: ServerProps & { query: Values }): Promise<ReactNode> {
  const answer = await call("getObservation", { id: server.latest.observationId });
  if (!answer.ok) return <ProblemNotice problem={answer.problem} />;
  const sharing = <Sharing server={server} links={answer.value.links} />;
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <PageTitle title={server.selfReported ? "Self-reported server" : "Private server"}>
          The last result in your workspace. Opening this page contacted nothing.
        </PageTitle>
        {!server.selfReported && <CheckAgain server={server} watches={watches} />}
      </div>
      <NewKey />
      <FullResult result={answer.value} View={viewOf(server.kind)} query={query} sharing={sharing} />
      <Confirm
        title="Delete this server"
        button="Yes, delete it"
        action={deleteServer}
        values={{ id: server.id }}
      >
        Its history, shared page, watches and credentials are deleted for good.
      </Confirm>
    </>
  );
}

export default async function ServerPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const { id } = await params;
  const { query, state } = await openPage(searchParams);
  const answer = await call("getWorkspace", {});
  if (!answer.ok && answer.problem.code !== "UNAUTHORIZED") return <ProblemNotice problem={answer.problem} />;
  const server = answer.ok && answer.value.targets.find((target) => target.private && target.id === id);
  if (server) return <Server server={server} watches={answer.value.watches} query={query} />;
  return (
    <>
      <PageTitle title="Private server">
        <a href="/servers" className="link">
          See all your servers
        </a>
      </PageTitle>
      {state.view ?? (
        <>
          <Notice tone="neutral" icon={Lock} title="This browser has no server at this address">
            <p className="text-[13px]">
              It may be in a workspace that is not open here, or it may have been deleted.
            </p>
          </Notice>
          <OpenWorkspace hint="It takes the place of any workspace that is open in this browser." />
        </>
      )}
    </>
  );
}
