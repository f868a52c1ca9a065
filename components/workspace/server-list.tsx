import { Globe, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Time } from "@/components/ui/time";
import { describeCredential, WatchMark } from "@/components/watch/state";
import type { WatchSummary } from "@/lib/operations/watch/view";
import type { WorkspaceTarget } from "@/lib/operations/workspace/list";
import { SUBJECTS } from "@/lib/subjects";

interface ServerListProps {
  targets: WorkspaceTarget[];
  watches: WatchSummary[];
}

function ServerRow({ server, watches }: { server: WorkspaceTarget; watches: WatchSummary[] }): ReactNode {
  const { latest, lastChangedAt, attention } = server;
  return (
    <li className="grid gap-x-6 gap-y-2 px-4 py-3.5 text-[13px] md:grid-cols-[minmax(0,1fr)_15rem]">
      <div className="grid min-w-0 content-start gap-1.5">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <a href={server.page} className="link min-w-0 font-medium">
            <RemoteText mono>{server.target}</RemoteText>
          </a>
          <span className="text-muted text-xs">{SUBJECTS[server.kind].label}</span>
          {server.selfReported && <Mark tone="info" word="Self-reported" />}
          {server.shared && <Mark tone="info" icon={Globe} word="Shared" />}
          {server.private && !server.shared && <Mark tone="neutral" icon={Lock} word="Private" />}
        </div>
        <p>
          <RemoteText>{latest.headline}</RemoteText>
        </p>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs">
          {attention.map(({ level, reason }) => (
            <Mark key={reason} tone={level === "high" ? "fail" : "warn"} word={reason} />
          ))}
          <span>
            {server.selfReported ? "Published" : "Checked"} <Time iso={latest.observedAt} />
          </span>
          <span>
            {lastChangedAt ? "Last changed " : "No change seen"}
            {lastChangedAt && <Time iso={lastChangedAt} />}
          </span>
        </div>
      </div>
      <div className="grid content-start gap-2">
        {watches.length === 0 && (
          <p className="text-muted">
            Not watched.{" "}
            <a href={`${server.page}#watch`} className="link">
              Watch it
            </a>
          </p>
        )}
        {watches.map((watch) => (
          <div key={watch.id} className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <WatchMark state={watch.state} />
            <a href={`/watches/${watch.id}`} className="link">
              {watch.state === "NEEDS_LOGIN" ? "Sign in again" : "Manage"}
            </a>
            <span className="w-full text-muted text-xs empty:hidden">{describeCredential(watch)}</span>
          </div>
        ))}
      </div>
    </li>
  );
}

export function ServerList({ targets, watches }: ServerListProps): ReactNode {
  return (
    <ul className="card divide-y">
      {targets.map((server) => (
        <ServerRow
          key={server.id}
          server={server}
          watches={watches.filter(({ targetId }) => targetId === server.id)}
        />
      ))}
    </ul>
  );
}
