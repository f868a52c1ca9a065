import type { ReactNode } from "react";
import { offerOf } from "@/app/login/offer";
import { call, currentCaller } from "@/app/service";
import { Notice } from "@/components/ui/notice";
import { Disclosure, Section } from "@/components/ui/section";
import type { WatchedTarget } from "@/components/watch/form";
import { describeInterval } from "@/components/watch/interval";
import { WatchMark } from "@/components/watch/state";
import { type AnyResult, isFailedResult, needsLogin } from "@/lib/check/provenance";
import { HIDDEN } from "@/lib/core/secrets";
import type { WatchSummary } from "@/lib/operations/watch/view";
import { SUBJECTS } from "@/lib/subjects";
import { NewWatch } from "./watch-form";

const NOTES: Record<WatchedTarget["scope"], string> = {
  common: "Checked on a schedule; each change is reported once",
  private: "Checked on a schedule; each change is reported once",
  unkept: "Either button checks it again, and keeps the result in a private workspace",
  selfReported: "Each published change is reported once",
};

function scopeOf(result: AnyResult): WatchedTarget["scope"] {
  if (result.selfReported) return "selfReported";
  if (!result.private) return "common";
  return result.targetId ? "private" : "unkept";
}

async function ownWatches({ kind, target, targetId }: AnyResult): Promise<WatchSummary[]> {
  const answer = (await currentCaller()).cookieKey ? await call("getWorkspaceWatches", {}) : null;
  if (!answer?.ok) return [];
  // Two addresses that differ only in a credential look the same once it is blanked.
  const byAddress = !target?.includes(HIDDEN);
  return answer.value.filter(
    (watch) => watch.targetId === targetId || (byAddress && watch.kind === kind && watch.target === target),
  );
}

function AlreadyWatched({ watches }: { watches: WatchSummary[] }): ReactNode {
  return (
    <Notice tone="info" title="You already watch this">
      {watches.map(({ id, state, selfReported, intervalSeconds }) => (
        <p key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
          <WatchMark state={state} />
          {!selfReported && describeInterval(intervalSeconds)}
          <a href={`/watches/${id}`} className="link">
            Manage the watch
          </a>
        </p>
      ))}
    </Notice>
  );
}

/** Under a result: the visitor's watches on its target, and the form that makes one. */
export async function WatchSection({ result }: { result: AnyResult }): Promise<ReactNode> {
  const { kind, target, observationId, drift } = result;
  const { parameter, takesHeaders } = SUBJECTS[kind];
  const scope = scopeOf(result);
  if (!target || (scope === "unkept" && !takesHeaders)) return null;
  const watches = await ownWatches(result);
  const locked = needsLogin(result);
  const complete = drift.status !== "NOT_COMPARABLE";
  const form = (locked || !isFailedResult(result)) && (
    <NewWatch
      key={result.observedAt}
      {...{ kind, parameter, scope }}
      target={target.includes(HIDDEN) ? "" : target}
      baselineObservationId={complete ? observationId : undefined}
      shownSurfaceHash={(result as { surfaceHash?: string | null }).surfaceHash ?? undefined}
      asksForHeader={takesHeaders && scope !== "selfReported" && (locked || result.private)}
    />
  );
  if (!form && watches.length === 0) return null;
  return (
    <Section id="watch" title="Watch for changes" note={NOTES[scope]}>
      {watches.length > 0 && <AlreadyWatched watches={watches} />}
      {watches.length === 0 && locked && (
        <Notice tone="warn" title="Without a credential, a watch cannot see what this server offers">
          {offerOf(result) && (
            <p className="text-[13px]">Sign in above with “Keep the login” ticked, or give a header here.</p>
          )}
        </Notice>
      )}
      {watches.length === 0 && !locked && !complete && scope !== "unkept" && (
        <Notice tone="warn" title="This check was partial. A watch sees no change until one is complete." />
      )}
      {watches.length === 0 ? form : form && <Disclosure title="Add another watch">{form}</Disclosure>}
    </Section>
  );
}
