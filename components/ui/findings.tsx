import type { ReactNode } from "react";
import type { Finding, FindingSeverity } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import { SHARES, weigh } from "./budget";
import { Mark } from "./mark";
import { RemoteText } from "./remote-text";
import { Rows } from "./rows";
import { Disclosure, Section } from "./section";
import { FINDING_LOOKS } from "./tone";

/** How much of the text is shown on each side of a match. */
const CONTEXT = 160;
const MAX_MATCH_LENGTH = 1000;

function Excerpt({ finding: { span, excerpt }, source }: { finding: Finding; source: unknown }): ReactNode {
  if (!span || typeof source !== "string" || span.end > source.length)
    return <RemoteText>{excerpt}</RemoteText>;
  const before = source.slice(Math.max(0, span.start - CONTEXT), span.start).replace(/^[\udc00-\udfff]/, "");
  const after = source.slice(span.end, span.end + CONTEXT).replace(/[\ud800-\udbff]$/, "");
  return (
    <>
      {span.start > CONTEXT && "…"}
      <RemoteText>{before}</RemoteText>
      <mark className="rounded-sm bg-warn-bright/25 text-ink underline decoration-warn underline-offset-3">
        <RemoteText>{clip(source.slice(span.start, span.end), MAX_MATCH_LENGTH)}</RemoteText>
      </mark>
      <RemoteText>{after}</RemoteText>
      {span.end + CONTEXT < source.length && "…"}
    </>
  );
}

/** `source` is the value at the finding's pointer. With it, the match is highlighted in its context. */
export function FindingItem({ finding, source }: { finding: Finding; source?: unknown }): ReactNode {
  return (
    <div className="grid min-w-0 gap-2 text-[13px]">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Mark {...FINDING_LOOKS[finding.severity]} />
        <span className="font-semibold text-sm">
          <RemoteText mono>{finding.subject}</RemoteText>
        </span>
        <span className="text-muted">
          <RemoteText mono>{finding.pointer}</RemoteText>
        </span>
        <code className="text-muted text-xs sm:ml-auto">{finding.rule}</code>
      </div>
      <p>
        <RemoteText>{finding.why}</RemoteText>
      </p>
      {finding.excerpt !== "" && (
        <blockquote className="overflow-hidden whitespace-pre-wrap rounded-md bg-sunken px-3 py-2 font-mono text-xs leading-5">
          <Excerpt finding={finding} source={source} />
        </blockquote>
      )}
      {finding.decoded && (
        <div className="rounded-md bg-fail-soft px-3 py-2 text-xs leading-5">
          <span className="font-medium text-fail">Decoded, it says</span>
          <RemoteText mono block>
            {finding.decoded}
          </RemoteText>
        </div>
      )}
      <p className="text-muted">
        <span className="font-medium text-ink">Fix:</span> <RemoteText>{finding.fix}</RemoteText>
      </p>
    </div>
  );
}

export function weighFinding(finding: Finding, source?: unknown): number {
  if (!finding.span || typeof source !== "string") return weigh(finding);
  const { start, end } = finding.span;
  const quoted = source.slice(
    Math.max(0, start - CONTEXT),
    Math.min(end, start + MAX_MATCH_LENGTH) + CONTEXT,
  );
  return weigh(finding) + weigh(quoted);
}

interface FindingsProps {
  findings: readonly Finding[];
  /** Looks up the value at a finding's pointer: `(finding) => valueAt(card, finding.pointer)`. */
  sourceOf?(finding: Finding): unknown;
}

/** Worst first. Minor findings are folded away, so that they never bury the others. */
export function Findings({ findings, sourceOf }: FindingsProps): ReactNode {
  const having = (...severities: FindingSeverity[]): Finding[] =>
    severities.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  const serious = having("high", "medium");
  const minor = having("low", "info");
  const row = (finding: Finding): ReactNode => <FindingItem finding={finding} source={sourceOf?.(finding)} />;
  const weightOf = (finding: Finding): number => weighFinding(finding, sourceOf?.(finding));
  if (findings.length === 0) return null;
  return (
    <Section
      id="findings"
      title={serious.length > 0 ? "Needs attention" : "Findings"}
      note={serious.length > 0 ? plural(serious.length, "finding") : "None of medium or high severity"}
    >
      <Rows items={serious} pointer="/findings" share={SHARES.main} weightOf={weightOf}>
        {row}
      </Rows>
      {minor.length > 0 && (
        <Disclosure title={plural(minor.length, "minor finding")}>
          <Rows items={minor} pointer="/findings" offset={serious.length} weightOf={weightOf}>
            {row}
          </Rows>
        </Disclosure>
      )}
    </Section>
  );
}
