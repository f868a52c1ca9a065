import type { ReactNode } from "react";
import { call } from "@/app/service";
import type { Values } from "@/components/ui/outcome";
import { Section } from "@/components/ui/section";
import { type Choice, HistoryPageButton, Timeline } from "@/components/ui/timeline";
import type { HistoryEntry } from "@/lib/operations/history";
import { targetQuery } from "@/lib/operations/links";
import type { SubjectKind } from "@/lib/subjects";
import { SUBJECTS } from "@/lib/subjects";

const PAGE_SIZE = 30;

/** The page that shows a target's latest stored result. */
export function pageOf(kind: SubjectKind, address: string, targetId?: string): string {
  return targetId ? `/servers/${targetId}` : SUBJECTS[kind].page + targetQuery({ kind, address });
}

interface HistoryProps {
  kind: SubjectKind;
  target: string;
  /** Set for a history in the visitor's workspace. */
  targetId?: string;
  shownId?: string;
  /** The observation that the last change was measured from. */
  beforeChangeId?: string | null;
  /** `cursor` and `only` choose the page, and `from` and `to` what to compare. */
  query?: Values;
}

/** What the visitor chose on another page. Otherwise the newest observation and the last that differs from it. */
function choiceOf(history: HistoryEntry[], { shownId, beforeChangeId, query }: HistoryProps): Choice {
  const chosen = (id = ""): string | undefined => (/^[\da-f]{32}$/.test(id) ? id : undefined);
  const complete = history.filter((entry) => entry.complete);
  const ids = complete.map((entry) => entry.observationId);
  const to = chosen(query?.to) ?? (shownId && !ids.includes(shownId) ? shownId : ids[0]);
  const toHash = complete.find((entry) => entry.observationId === to)?.surfaceHash;
  const differing = toHash ? complete.find((entry) => entry.surfaceHash !== toHash) : undefined;
  const from =
    chosen(query?.from) ?? differing?.observationId ?? beforeChangeId ?? ids.find((id) => id !== to);
  return { from, to };
}

export async function History(props: HistoryProps): Promise<ReactNode> {
  const { kind, target, targetId, shownId, query = {} } = props;
  const only = query.only === "changes" ? "changes" : undefined;
  const which = targetId ? { target: targetId } : { target, scope: "common" as const };
  const page = await call("getHistory", { kind, ...which, limit: PAGE_SIZE, cursor: query.cursor, only });
  if (!page.ok || (page.value.history.length === 0 && !only && !query.cursor)) return null;
  const { history, nextCursor } = page.value;
  const link = (label: string, parameters: Record<string, string>): ReactNode => {
    const [base, search] = [pageOf(kind, target, targetId), String(new URLSearchParams(parameters))];
    const href = `${base}${search && (targetId ? "?" : "&")}${search}`;
    return <HistoryPageButton href={href}>{label}</HistoryPageButton>;
  };
  return (
    <Section
      id="history"
      title="History"
      note={
        only
          ? "Only the checks that found a change"
          : targetId
            ? "Kept in your workspace"
            : "As this service observed it"
      }
    >
      <Timeline entries={history} choice={choiceOf(history, props)} shownId={shownId}>
        {history.length === 0 && <span className="text-muted">There are none.</span>}
        {query.cursor && link("Newest", { ...(only && { only }) })}
        {nextCursor && link("Older", { cursor: nextCursor, ...(only && { only }) })}
        {only ? link("Every check", {}) : history.length > 1 && link("Only changes", { only: "changes" })}
      </Timeline>
    </Section>
  );
}
