import type { ReactNode } from "react";
import { CHANGE_SEVERITIES, type Change, type Drift } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { SHARES, weigh } from "./budget";
import { Mark } from "./mark";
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

/** Each change, gravest first. Shows nothing when there is none. */
export function Changes({ drift, pointer }: { drift: Drift; pointer: string }): ReactNode {
  if (drift.changes.length === 0) return null;
  const changes = CHANGE_SEVERITIES.toReversed().flatMap((severity) =>
    drift.changes.filter((change) => change.severity === severity),
  );
  const counts = (["added", "removed", "changed"] as const)
    .filter((kind) => drift[kind].length > 0)
    .map((kind) => `${drift[kind].length.toLocaleString("en-US")} ${kind}`);
  const note = (
    <>
      {counts.join(", ") || plural(changes.length, "change")}
      {drift.previousObservedAt && (
        <>
          {" since "}
          <Time iso={drift.previousObservedAt} />
        </>
      )}
    </>
  );
  return (
    <Section title="What changed" note={note}>
      <Rows items={changes} pointer={pointer} share={SHARES.main} weightOf={weighChange}>
        {(change) => <ChangeItem change={change} />}
      </Rows>
    </Section>
  );
}
