import type { ReactNode } from "react";
import { clip } from "@/lib/core/wording";
import type { HistoryEntry } from "@/lib/operations/history";
import { Mark } from "./mark";
import { Rows } from "./rows";
import { formatTime, Time } from "./time";
import { CHANGE_LOOKS, DRIFT_LOOKS, type Look, type Tone, toneOfDrift } from "./tone";
import { Sentence } from "./verdict";

const TICKS: Record<Tone, string> = {
  pass: "h-3 bg-pass/50",
  info: "h-4 bg-accent",
  neutral: "h-3 bg-edge",
  warn: "h-7 bg-warn-bright",
  fail: "h-7 bg-fail",
};

/** How many rows are in view at first, unless a chosen one comes later. */
const FIRST_ROWS = 6;

function lookOf({ status, drift }: HistoryEntry): Look {
  if (status === "FAILED") return { tone: "fail", word: "Failed" };
  if (status === "AUTH_REQUIRED") return { tone: "neutral", word: "Login needed" };
  return { word: DRIFT_LOOKS[drift.status].word, tone: toneOfDrift(drift) };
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

/** The two observations that are chosen for Compare, by id. */
export interface Choice {
  from?: string;
  to?: string;
}

interface TimelineProps {
  /** Newest first. */
  entries: readonly HistoryEntry[];
  choice: Choice;
  /** The observation that the page shows. */
  shownId?: string;
  /** A `HistoryPageButton` for each other page of the history. */
  children: ReactNode;
}

/** Opens another page of the history. It submits the form, so that the choice for Compare goes along. */
export function HistoryPageButton({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <button
      type="submit"
      formAction="/compare/history"
      formNoValidate
      name="page"
      value={href}
      className="link cursor-pointer py-1"
    >
      {children}
    </button>
  );
}

/** A page of a target's history, in which any two complete observations can be picked and compared. */
export function Timeline({ entries, choice, shownId, children }: TimelineProps): ReactNode {
  const { from, to } = choice;
  const rowOf = (id?: string): number => entries.findIndex((entry) => entry.observationId === id);
  return (
    <form action="/compare" className="flex flex-col gap-2.5">
      {entries.length > 1 && <Strip entries={entries} />}
      {/* The history comes a page at a time, so all of it is shown. */}
      <Rows
        items={entries}
        first={Math.max(FIRST_ROWS, rowOf(from) + 1, rowOf(to) + 1)}
        share={Number.POSITIVE_INFINITY}
      >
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
              <span
                className={`min-w-0 flex-1 basis-60 ${drift.status === "CHANGED" ? "" : "truncate text-muted"}`}
              >
                <Sentence>{drift.summary ?? clip(entry.headline, 300)}</Sentence>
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
        {/* Compare comes first in the markup, as Enter presses a form's first button. */}
        {from && (
          <div className="relative order-last ml-auto flex flex-wrap items-center justify-end gap-x-3 gap-y-1">
            {Object.entries({ from, to }).map(([side, id]) => {
              if (!id || rowOf(id) !== -1) return null;
              const about = id === shownId ? "the result shown" : "a check on another page";
              return (
                <span key={side} className="flex items-center gap-1 text-muted text-xs">
                  <Pick side={side} id={id} about={about} checked />
                  <span aria-hidden>{about}</span>
                </span>
              );
            })}
            <button type="submit" className="button h-8">
              Compare
            </button>
          </div>
        )}
        {children}
      </div>
    </form>
  );
}
