import type { ReactNode } from "react";
import { publicUrl } from "@/app/service";
import { ActionForm } from "@/components/ui/action-form";
import { Snippet } from "@/components/ui/copyable";
import { Submit } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import type { Links } from "@/lib/check/provenance";
import type { WorkspaceTarget } from "@/lib/operations/workspace/list";
import { shareServer } from "../actions";

export function Sharing({ server, links }: { server: WorkspaceTarget; links: Links | null }): ReactNode {
  const { id, shared, latest } = server;
  // The id makes the address new with each observation, so that the browser's cache cannot show an old badge.
  const badgeSrc =
    shared?.badge && `${shared.badge.replace(publicUrl(), "")}?observation=${latest.observationId}`;
  return (
    <Section
      id="share"
      title="Sharing"
      note={shared ? "Anyone with the link can read it" : "Only you can see it"}
    >
      <ActionForm action={shareServer} values={{ id }} className="card p-4">
        {shared ? (
          <>
            {badgeSrc && (
              <img src={badgeSrc} alt="The badge" className="h-5 max-w-full object-contain object-left" />
            )}
            {shared.markdown && <Snippet label="Badge Markdown" text={shared.markdown} />}
            {links?.pinnedMarkdown && (
              <Snippet
                label="Pinned badge: green only while it matches this result"
                text={links.pinnedMarkdown}
              />
            )}
            <Snippet label="Public page" text={shared.page} />
          </>
        ) : (
          <p className="text-[13px]">
            Sharing makes a public, read-only page and a badge. The page shows the address, the latest result
            and when it changed. It shows no credential, no query and no watch.
          </p>
        )}
        <div className="flex flex-wrap items-center gap-4 text-[13px]">
          <Submit secondary value={shared ? "stop" : "share"}>
            {shared ? "Stop sharing" : "Share it"}
          </Submit>
          {shared && (
            <a href={shared.page} className="link">
              Open the public page
            </a>
          )}
        </div>
      </ActionForm>
    </Section>
  );
}
