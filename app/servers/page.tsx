import type { Metadata } from "next";
import type { ReactNode } from "react";
import { openPage, type SearchParams } from "@/app/_shared/submission";
import { call, publicUrl } from "@/app/service";
import { ActionForm } from "@/components/ui/action-form";
import { Confirm } from "@/components/ui/confirm";
import { Snippet } from "@/components/ui/copyable";
import { Submit } from "@/components/ui/fields";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { Disclosure, PageTitle, Section } from "@/components/ui/section";
import { ServerList } from "@/components/workspace/server-list";
import { plural } from "@/lib/core/wording";
import type { OutputOf } from "@/lib/operations";
import { closeWorkspace, createWorkspace, deleteWorkspace, replaceKey } from "./actions";
import { NewKey } from "./new-key";
import { OpenWorkspace } from "./open-form";

export const metadata: Metadata = { title: "My servers", robots: { index: false } };

function Empty(): ReactNode {
  return (
    <Notice tone="neutral" title="Nothing is kept here yet">
      <p className="text-[13px]">
        <a href="/tools/mcp-check" className="link">
          Check a server
        </a>
        , then watch it or keep its history. There is no sign-up.
      </p>
    </Notice>
  );
}

function Workspace({ targets, watches }: OutputOf<"getWorkspace">): ReactNode {
  const urgent = targets.filter(({ attention }) => attention.length > 0).length;
  const publish = `AGENTPRINT_URL=${publicUrl()} AGENTPRINT_KEY=apk_… agentprint mcp --publish my-server -- node server.js`;
  return (
    <>
      <NewKey />
      {targets.length === 0 ? (
        <Empty />
      ) : (
        <Section
          title="Servers"
          note={`${plural(targets.length, "server")}; ${urgent || "none"} ${urgent > 1 ? "need" : "needs"} attention`}
        >
          <ServerList targets={targets} watches={watches} />
        </Section>
      )}
      <Section title="This workspace">
        <div className="card grid gap-2.5 p-4">
          <Disclosure title="Publish a local server from CI">
            <Snippet label="With your key in place of apk_…" text={publish} />
          </Disclosure>
          <OpenWorkspace
            title="Open another workspace"
            hint="It takes this one's place in this browser. Save this one's key first."
          />
          <Confirm title="Make a new key" button="Replace the key" action={replaceKey}>
            Do this if the key is lost or has leaked. The old key stops working in scripts and other browsers.
          </Confirm>
          <Confirm title="Close it in this browser" button="Yes, close it" action={closeWorkspace}>
            Its watches keep running, and only its key can open it again.
          </Confirm>
          <Confirm title="Delete this workspace" button="Yes, delete everything" action={deleteWorkspace}>
            Its private histories, shared pages, watches and credentials are deleted for good.
          </Confirm>
        </div>
      </Section>
    </>
  );
}

function NoWorkspace(): ReactNode {
  return (
    <>
      <Empty />
      <Section title="Have a key?">
        <OpenWorkspace hint="The key that you were shown when your workspace was made." />
      </Section>
      <Section title="Need a key for CI?">
        <ActionForm action={createWorkspace} className="justify-items-start">
          <Submit secondary>Make a workspace</Submit>
        </ActionForm>
      </Section>
    </>
  );
}

export default async function ServersPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { state } = await openPage(searchParams);
  const answer = await call("getWorkspace", {});
  return (
    <>
      <PageTitle title="My servers">
        What you watch, and the history of your private servers. Only your workspace's key opens this list.
      </PageTitle>
      {state.view}
      {answer.ok && <Workspace {...answer.value} />}
      {!answer.ok &&
        (answer.problem.code === "UNAUTHORIZED" ? (
          <NoWorkspace />
        ) : (
          <ProblemNotice problem={answer.problem} />
        ))}
    </>
  );
}
