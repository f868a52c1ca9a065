import type { ReactNode } from "react";
import { clip } from "@/lib/core/wording";
import type { HistoryEntry } from "@/lib/operations/history";
import { Mark } from "./mark";
import { RemoteText } from "./remote-text";
import { Rows } from "./rows";
import { formatTime, Time } from "./time";
import { CHANGE_LOOKS, DRIFT_LOOKS, type Look, type Tone } from "./tone";

const TICKS: Record<Tone, string> = {
  pass: "h-3 bg-pass/50",
  info: "h-4 bg-accent",
  neutral: "h-3 bg-edge",
  warn: "h-7 bg-warn-bright",
  fail: "h-7 bg-fail",
};

function lookOf({ status, drift }: HistoryEntry): Look {
  if (status === "FAILED") return { tone: "fail", word: "Failed" };
  return status === "AUTH_REQUIRED" ? { tone: "neutral", word: "Login needed" } : DRIFT_LOOKS[drift.status];
}

function summaryOf({ drift, headline }: HistoryEntry): string {
  const counts = { added: drift.addedCount, removed: drift.removedCount, changed: drift.changedCount };
  const parts = Object.entries(counts).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  return parts.join(", ") || clip(headline, 300);
}

/** A tick for each observation, oldest first. Changes and failures stand tall. */
function Strip({ entries }: { entries: readonly HistoryEntry[] }): ReactNode {
  return (
    <div aria-hidden className="flex items-end gap-2 text-muted text-xs">
      Older
      <div className="flex h-7 min-w-0 items-end gap-0.5">
        {entries.toReversed().map((entry) => (
          <span
            key={entry.observationId}
            title={`${lookOf(entry).word}, ${formatTime(entry.observedAt)}`}
            className={`w-2.5 rounded-xs ${TICKS[lookOf(entry).tone]}`}
          />
        ))}
      </div>
      Newer
    </div>
  );
}

function Pick({
  side,
  id,
  about,
  checked,
}: {
  side: string;
  id: string;
  about: string;
  checked: boolean;
}): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-center gap-1 whitespace-nowrap text-muted text-xs">
      <input
        type="radio"
        name={side}
        value={id}
        defaultChecked={checked}
        required
        className="accent-accent"
      />
      {side}
      <span className="sr-only"> {about}</span>
    </label>
  );
}

interface TimelineProps {
  /** Newest first. */
  entries: readonly HistoryEntry[];
  /** The observation that the page shows, where it can be compared. */
  shownId?: string;
  /** Links to other pages of the history. */
  children: ReactNode;
}

/** A page of a target's history, in which any two complete observations can be picked and compared. */
export function Timeline({ entries, shownId, children }: TimelineProps): ReactNode {
  const listed = entries.filter((entry) => entry.complete).map((entry) => entry.observationId);
  const elsewhere = shownId !== undefined && !listed.includes(shownId);
  const [to, from] = elsewhere ? [shownId, ...listed] : listed;
  return (
    <form action="/compare" className="flex flex-col gap-2.5">
      {entries.length > 1 && <Strip entries={entries} />}
      {/* The history comes a page at a time, so all of it is shown. */}
      <Rows items={entries} first={6} share={Number.POSITIVE_INFINITY}>
        {(entry) => {
          const { observationId: id, observedAt, drift } = entry;
          const about = formatTime(observedAt);
          return (
            <div className="-my-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
              <a href={`/observations/${id}`} className="link py-0.5">
                <Time iso={observedAt} />
              </a>
              <Mark {...lookOf(entry)} />
              {drift.status === "CHANGED" && drift.severity && <Mark {...CHANGE_LOOKS[drift.severity]} />}
              <span className="min-w-0 flex-1 basis-40 truncate text-muted">
                <RemoteText>{summaryOf(entry)}</RemoteText>
              </span>
              {from && entry.complete && (
                <span className="relative ml-auto flex gap-3">
                  <Pick side="from" id={id} about={about} checked={id === from} />
                  <Pick side="to" id={id} about={about} checked={id === to} />
                </span>
              )}
            </div>
          );
        }}
      </Rows>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 text-[13px] empty:hidden">
        {children}
        {from && (
          <div className="relative ml-auto flex items-center gap-3">
            {elsewhere && (
              <span className="flex items-center gap-1 text-muted text-xs">
                <Pick side="to" id={shownId} about="the result shown" checked />
                <span aria-hidden>the result shown</span>
              </span>
            )}
            <button type="submit" className="button h-8">
              Compare
            </button>
          </div>
        )}
      </div>
    </form>
  );
}
