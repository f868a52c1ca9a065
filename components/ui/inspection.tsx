import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { Provenance } from "@/lib/check/provenance";
import type { Finding, Verdict as Judged } from "@/lib/core/shapes";
import { Checks } from "./checks";
import { Contents, type Sections } from "./contents";
import { Changes } from "./drift";
import { Findings } from "./findings";
import { Mark } from "./mark";
import { Notice } from "./notice";
import { WithDataPage } from "./omitted";
import { RemoteText } from "./remote-text";
import { Stack } from "./section";
import { Time } from "./time";
import { DRIFT_LOOKS, toneOf } from "./tone";
import { Limitations, Verdict } from "./verdict";

interface InspectionProps {
  /** An example has no provenance. */
  result: Judged & Partial<Provenance>;
  /** Looks up the value at a finding's pointer, so that the match can be highlighted. */
  sourceOf?(finding: Finding): unknown;
  /** A picture of the whole, placed right under the verdict. */
  overview?: ReactNode;
  /** What `children` holds. */
  sections: Sections;
  /** The subject's own evidence, as sections. */
  children: ReactNode;
}

function sectionsOf(result: InspectionProps["result"], own: Sections): Sections {
  const { findings, drift, limitations, links } = result;
  const isStored = Boolean(links);
  return {
    Findings: findings.length > 0,
    "What changed": drift.changes.length > 0,
    Checks: true,
    ...own,
    "What this does not show": limitations.length > 0,
    "Last change": isStored && drift.lastChangedAt !== null && drift.status !== "CHANGED",
    History: isStored,
    [links?.badge ? "Badge and links" : "Links"]: isStored,
    Watch: isStored,
  };
}

/** The frame of every inspection: the verdict, what needs attention, the evidence, the limits. */
export function Inspection({ result, sourceOf, overview, sections, children }: InspectionProps): ReactNode {
  const { drift, target } = result;
  return (
    <WithDataPage href={result.observationId ? `/observations/${result.observationId}` : null}>
      <Stack>
        <div className="grid gap-3">
          {result.selfReported && (
            <Notice tone="info" title="Self-reported">
              <p className="text-[13px]">
                Its owner published this reading. Agentprint judged it, but never contacted the server, so it
                cannot confirm that this is what the server offers.
              </p>
            </Notice>
          )}
          {result.privateReason && !result.selfReported && (
            <Notice tone="neutral" icon={Lock} title="Private check">
              <p className="text-[13px] text-muted">
                {result.privateReason}{" "}
                {result.targetId
                  ? "Its credential is not part of it."
                  : "Nothing was stored, so it has no history, permalink or badge."}
              </p>
            </Notice>
          )}
          {result.notStoredReason && (
            <Notice tone="warn" title="This result was not stored">
              <p className="text-[13px]">{result.notStoredReason}</p>
            </Notice>
          )}
          <Verdict headline={result.headline} tone={toneOf(result)}>
            {(result.links || drift.changes.length > 0) && <Mark {...DRIFT_LOOKS[drift.status]} />}
            {target && <RemoteText mono>{target}</RemoteText>}
            {result.observedAt && (
              <span>
                {result.selfReported ? "Published" : "Checked"} <Time iso={result.observedAt} />
              </span>
            )}
            {result.cached && <span>Checked moments ago, so it was not asked again</span>}
            {drift.lastChangedAt && drift.status !== "CHANGED" && (
              <span className="font-medium text-warn">
                Last changed <Time iso={drift.lastChangedAt} />
              </span>
            )}
          </Verdict>
          <Contents sections={sectionsOf(result, sections)} />
          {overview}
        </div>
        <Findings findings={result.findings} sourceOf={sourceOf} />
        <Changes drift={drift} pointer="/drift/changes" />
        <Checks checks={result.checks} />
        {children}
        <Limitations limitations={result.limitations} />
      </Stack>
    </WithDataPage>
  );
}
