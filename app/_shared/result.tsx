import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { SignInToInspect } from "@/app/login/form";
import { offerOf } from "@/app/login/offer";
import { call, publicUrl } from "@/app/service";
import { WatchSection } from "@/app/watches/watch-section";
import { curlCommand } from "@/components/ui/curl";
import { LastChange } from "@/components/ui/drift";
import { Submit } from "@/components/ui/fields";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { CHECK_FORM_ID, type Values } from "@/components/ui/outcome";
import { RemoteText } from "@/components/ui/remote-text";
import { Section, Stack } from "@/components/ui/section";
import { Share } from "@/components/ui/share";
import { Time } from "@/components/ui/time";
import { Verdict } from "@/components/ui/verdict";
import { type AnyResult, type FailedResult, isFailedResult } from "@/lib/check/provenance";
import { targetQuery } from "@/lib/operations/links";
import type { SubjectKind } from "@/lib/subjects";
import { SUBJECTS } from "@/lib/subjects";
import { History, pageOf } from "./history";
import { AgainstPin } from "./pin";

/** How a tab draws a result of its own kind. */
export type ResultView<Result> = (props: { result: Result; signIn?: ReactNode }) => ReactNode;

function Failure({ result }: { result: FailedResult }): ReactNode {
  return (
    <div className="grid gap-3">
      <Verdict headline="This check failed, so it cannot say whether anything changed." tone="fail">
        <RemoteText mono>{result.target ?? ""}</RemoteText>
        <span>
          Checked <Time iso={result.observedAt} />
        </span>
      </Verdict>
      <ProblemNotice problem={result.problem} />
    </div>
  );
}

interface FooterProps {
  result: AnyResult;
  query?: Values;
  /** Takes the place of the links and badge, on the page of a private target. */
  sharing?: ReactNode;
}

async function StoredFooter({ result, query, sharing }: FooterProps): Promise<ReactNode> {
  const { kind, target, targetId, links, observationId, drift } = result;
  if (!links || !target) return null;
  const parameter = targetQuery({ kind, address: target });
  // The id makes the address new with each observation, so that the browser's cache cannot show an old badge.
  const badgeSrc = links.badge && `/badge/${kind}?${parameter}&observation=${observationId}`;
  const shownId = drift.status === "NOT_COMPARABLE" ? undefined : observationId;
  const curl = curlCommand(`${publicUrl()}/api/v1/${kind}/inspect?${parameter}`);
  const asked =
    drift.lastChangedAt && drift.status !== "CHANGED"
      ? await call("getLastChange", { id: observationId ?? "" })
      : null;
  const lastChange = asked?.ok ? asked.value : null;
  return (
    <>
      {lastChange && <LastChange {...lastChange} />}
      <History
        kind={kind}
        target={target}
        targetId={targetId}
        shownId={shownId}
        beforeChangeId={(lastChange?.drift ?? drift).previousObservationId}
        query={query}
      />
      {!targetId && <Share links={links} badgeSrc={badgeSrc} curl={curl} />}
      {targetId &&
        (sharing ?? (
          <Section id="share" title="Sharing">
            <a href={`${pageOf(kind, target, targetId)}#share`} className="link w-fit text-[13px]">
              Open it in My servers to share it or get a badge
            </a>
          </Section>
        ))}
    </>
  );
}

interface FullResultProps<Result> extends FooterProps {
  /** Must be the view for `result.kind`. */
  View: ResultView<Result>;
}

/** A result or a stored failure, with its history and links when it was stored. */
export function FullResult<Result>({ View, ...footer }: FullResultProps<Result>): ReactNode {
  const { result } = footer;
  const offer = (result.links || result.private) && offerOf(result);
  const signIn = offer && result.target && <SignInToInspect offer={offer} target={result.target} />;
  return (
    <Stack>
      {isFailedResult(result) ? (
        <Failure result={result} />
      ) : (
        <View result={result as Result} signIn={signIn} />
      )}
      <StoredFooter {...footer} />
      {(result.links || result.private) && <WatchSection result={result} />}
    </Stack>
  );
}

interface LastResultProps<Result> {
  kind: SubjectKind;
  /** The address bar's parameters, which name the target. */
  query: Values;
  View: ResultView<Result>;
  /** Shown when the address names no target. */
  children?: ReactNode;
}

/** What opening a page shows: the last stored result. It never probes. */
export async function LastResult<Result>({
  kind,
  query,
  View,
  children,
}: LastResultProps<Result>): Promise<ReactNode> {
  const target = query[SUBJECTS[kind].parameter];
  if (!target) return children;
  const latest = await call("getLatest", { kind, target });
  if (!latest.ok) return <ProblemNotice problem={latest.problem} />;
  const { result } = latest.value;
  if (latest.value.private) {
    return (
      <Notice tone="neutral" icon={Lock} title="This address looks as if it holds a credential">
        <p className="text-muted">A check of it is private: it never goes into the common history.</p>
      </Notice>
    );
  }
  if (!result) {
    return (
      <Notice tone="neutral" title="Not inspected yet">
        <p className="text-muted">
          Opening this page contacts nothing. Use the button above to run the first check.
        </p>
      </Notice>
    );
  }
  return (
    <div className="grid gap-3">
      <div className="flex items-center justify-between gap-3 text-[13px] text-muted">
        The last stored result. Opening this page contacted nothing.
        {result.targetId ? (
          <a href={pageOf(kind, target, result.targetId)} className="button">
            Open in My servers
          </a>
        ) : (
          <Submit secondary form={CHECK_FORM_ID}>
            Check again
          </Submit>
        )}
      </div>
      {query.pin !== undefined && result.observationId && (
        <AgainstPin id={result.observationId} pin={query.pin} />
      )}
      <FullResult result={result} View={View} query={query} />
    </div>
  );
}
