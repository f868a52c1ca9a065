import type { ReactNode } from "react";
import { call } from "@/app/service";
import type { Values } from "@/components/ui/outcome";
import { Section } from "@/components/ui/section";
import { Timeline } from "@/components/ui/timeline";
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
  /** `cursor` and `only` choose the page. */
  query?: Values;
}

export async function History({
  kind,
  target,
  targetId,
  shownId,
  query = {},
}: HistoryProps): Promise<ReactNode> {
  const only = query.only === "changes" ? "changes" : undefined;
  const which = targetId ? { target: targetId } : { target, scope: "common" as const };
  const page = await call("getHistory", { kind, ...which, limit: PAGE_SIZE, cursor: query.cursor, only });
  if (!page.ok || (page.value.history.length === 0 && !only && !query.cursor)) return null;
  const { history, nextCursor } = page.value;
  const link = (label: string, parameters: Record<string, string>): ReactNode => {
    const [base, search] = [pageOf(kind, target, targetId), String(new URLSearchParams(parameters))];
    return (
      <a href={`${base}${search && (targetId ? "?" : "&")}${search}#history`} className="link">
        {label}
      </a>
    );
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
      <Timeline entries={history} shownId={shownId}>
        {history.length === 0 && <span className="text-muted">There are none.</span>}
        {query.cursor && link("Newest", { ...(only && { only }) })}
        {nextCursor && link("Older", { cursor: nextCursor, ...(only && { only }) })}
        {only ? link("Every check", {}) : history.length > 1 && link("Only changes", { only: "changes" })}
      </Timeline>
    </Section>
  );
}
