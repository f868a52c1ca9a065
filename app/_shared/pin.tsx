import type { ReactNode } from "react";
import { call } from "@/app/service";
import { SHARES } from "@/components/ui/budget";
import { comparisonPage } from "@/components/ui/comparison";
import { Changes } from "@/components/ui/drift";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { WithDataPage } from "@/components/ui/omitted";
import { Time } from "@/components/ui/time";
import { toneOfDrift } from "@/components/ui/tone";
import { Sentence } from "@/components/ui/verdict";
import { describeChanges } from "@/lib/drift/summary";

interface PinProps {
  /** The observation that the page shows. */
  id: string;
  /** A pinned badge's `surfaceHash`. */
  pin: string;
}

async function Difference({ id, pin }: PinProps): Promise<ReactNode> {
  const pinned = await call("getPinnedObservation", { id, pin: pin.trim().toLowerCase() });
  if (!pinned.ok) return <ProblemNotice problem={pinned.problem} />;
  const from = pinned.value.observationId;
  if (from === id) return <Notice tone="pass" title="This result matches the badge's pin" />;
  if (from === null) {
    return (
      <Notice tone="warn" title="This result does not match the badge's pin">
        <p className="text-[13px]">
          No stored check of this target has that pin, so there is nothing to compare with.
        </p>
      </Notice>
    );
  }
  const answer = await call("getDiff", { from, to: id });
  if (!answer.ok) return <ProblemNotice problem={answer.problem} />;
  const diff = answer.value;
  if (diff.status === "NOT_COMPARABLE") {
    return (
      <Notice tone="neutral" title="This result cannot be compared with the badge's pin">
        <p className="text-[13px]">{diff.reason}</p>
      </Notice>
    );
  }
  const when = (
    <>
      since it last matched at <Time iso={diff.from.observedAt} />
    </>
  );
  return (
    <WithDataPage href={comparisonPage(diff)}>
      <Notice
        tone={toneOfDrift({ ...diff, status: "CHANGED" })}
        title="This result differs from the badge's pin"
      >
        <p className="text-[13px]">
          <Sentence>{`It has ${describeChanges(diff.changes)}.`}</Sentence>
        </p>
      </Notice>
      <Changes
        title="What differs from the pin"
        drift={diff}
        pointer="/changes"
        when={when}
        share={SHARES.list}
      />
    </WithDataPage>
  );
}

/** What the link on a pinned badge opens on. */
export function AgainstPin(props: PinProps): ReactNode {
  return (
    <div id="pin" className="mb-4 flex min-w-0 scroll-mt-4 flex-col gap-3">
      <Difference {...props} />
    </div>
  );
}
