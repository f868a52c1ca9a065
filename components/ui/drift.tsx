import type { ReactNode } from "react";
import { worstFirst } from "@/lib/core/ranking";
import type { Change, Drift } from "@/lib/core/shapes";
import { countChanges } from "@/lib/drift/summary";
import type { OutputOf } from "@/lib/operations";
import { SHARES, weigh } from "./budget";
import { Mark } from "./mark";
import { WithDataPage } from "./omitted";
import { RemoteText } from "./remote-text";
import { Rows } from "./rows";
import { Section } from "./section";
import { Time } from "./time";
import { CHANGE_LOOKS } from "./tone";
import { WordDiff, weighDiff } from "./word-diff";

export function weighChange({ before, after, ...labels }: Change): number {
  return weigh(labels) + weighDiff(before, after);
}

export function ChangeItem({ change }: { change: Change }): ReactNode {
  return (
    <div className="grid gap-2 text-[13px]">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Mark {...CHANGE_LOOKS[change.severity]} />
        <span className="font-semibold text-sm">
          <RemoteText mono>{change.subject}</RemoteText>
        </span>
        <span className="text-muted">
          <RemoteText mono>{change.pointer}</RemoteText>
        </span>
      </div>
      <p>
        <RemoteText>{change.summary}</RemoteText>
      </p>
      <WordDiff before={change.before} after={change.after} />
    </div>
  );
}

interface ChangesProps {
  drift: Drift;
  /** Where the changes are in the data page. */
  pointer: string;
  id?: string;
  title?: string;
  /** Follows the count. By default it says since when. */
  when?: ReactNode;
  share?: number;
}

/** Each change, gravest first. Shows nothing when there is none. */
export function Changes(props: ChangesProps): ReactNode {
  const { drift, pointer, id, title = "What changed", when, share = SHARES.main } = props;
  if (drift.changes.length === 0) return null;
  const since = drift.previousObservedAt && (
    <>
      since <Time iso={drift.previousObservedAt} />
    </>
  );
  const note = (
    <>
      {countChanges(drift.changes)}
      {(when ?? since) && <>, {when ?? since}</>}
    </>
  );
  return (
    <Section id={id} title={title} note={note}>
      <Rows items={worstFirst(drift.changes)} pointer={pointer} share={share} weightOf={weighChange}>
        {(change) => <ChangeItem change={change} />}
      </Rows>
    </Section>
  );
}

/** The last change that an earlier check found, which stays on the page while later ones find none. */
export function LastChange({
  observationId,
  observedAt,
  drift,
}: NonNullable<OutputOf<"getLastChange">>): ReactNode {
  const page = `/observations/${observationId}`;
  const when = (
    <>
      found at{" "}
      <a href={page} className="link">
        <Time iso={observedAt} />
      </a>
    </>
  );
  return (
    <WithDataPage href={page}>
      <Changes
        id="last-change"
        title="Last change"
        drift={drift}
        pointer="/drift/changes"
        when={when}
        share={SHARES.list}
      />
    </WithDataPage>
  );
}
