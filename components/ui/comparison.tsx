import type { ReactNode } from "react";
import type { DriftStatus } from "@/lib/core/shapes";
import { describeChanges } from "@/lib/drift/summary";
import type { OutputOf } from "@/lib/operations";
import { Hash } from "./copyable";
import { Changes } from "./drift";
import { Mark } from "./mark";
import { WithDataPage } from "./omitted";
import { RemoteText } from "./remote-text";
import { Stack } from "./section";
import { Time } from "./time";
import { CHANGE_LOOKS, DRIFT_LOOKS, toneOfDrift } from "./tone";
import { Sentence, Verdict } from "./verdict";

type Diff = OutputOf<"getDiff">;

const HEADLINES: Partial<Record<DriftStatus, (diff: Diff) => string>> = {
  UNCHANGED: () => "Nothing that is compared differs between these two observations.",
  EQUIVALENT: () => "The fingerprints differ, but every change is cosmetic.",
  CHANGED: ({ changes }) => `These observations differ by ${describeChanges(changes)}.`,
};

function Side({ label, side }: { label: string; side: Diff["from"] }): ReactNode {
  return (
    <div className="card grid content-start gap-1.5 p-4 text-[13px]">
      <p className="flex items-baseline gap-2">
        <span className="caption">{label}</span>
        <a href={`/observations/${side.observationId}`} className="link">
          <Time iso={side.observedAt} />
        </a>
      </p>
      <RemoteText mono>{side.target}</RemoteText>
      <p className="text-muted">
        <Sentence>{side.headline}</Sentence>
      </p>
      {side.surfaceHash && <Hash value={side.surfaceHash} label={`the “${label}” fingerprint`} />}
    </div>
  );
}

export function comparisonPage({ from, to }: Diff): string {
  return `/compare?from=${from.observationId}&to=${to.observationId}`;
}

export function Comparison({ diff }: { diff: Diff }): ReactNode {
  const { from, to, status, severity } = diff;
  const headline = HEADLINES[status]?.(diff) ?? `These cannot be compared. ${diff.reason ?? ""}`;
  return (
    <Stack>
      <div className="grid gap-3">
        <Verdict headline={headline} tone={toneOfDrift(diff)}>
          <Mark {...DRIFT_LOOKS[status]} />
          {severity && <Mark {...CHANGE_LOOKS[severity]} />}
          {status !== "NOT_COMPARABLE" && diff.reason && <span>{diff.reason}</span>}
          {from.target !== to.target && <span>They are of different targets.</span>}
          {from.observedAt > to.observedAt && (
            <span>“From” is the later one, so changes read backwards.</span>
          )}
        </Verdict>
        <div className="grid gap-3 md:grid-cols-2">
          <Side label="From" side={from} />
          <Side label="To" side={to} />
        </div>
      </div>
      <WithDataPage href={comparisonPage(diff)}>
        <Changes drift={{ ...diff, previousObservedAt: null }} pointer="/changes" />
      </WithDataPage>
    </Stack>
  );
}
