import type { ReactNode } from "react";
import { plural } from "@/lib/core/wording";
import { jsonText, weigh } from "./budget";
import { type DiffPart, diffWords } from "./diff-words";
import { RemoteText } from "./remote-text";

/** How much unchanged text is kept on each side of an edit. */
const CONTEXT = 200;
/** An edited value up to this long, old and new together, is shown twice and whole. */
const SHORT = 400;

function Unchanged({ text }: { text: string }): ReactNode {
  if (text.length < 3 * CONTEXT) return <RemoteText>{text}</RemoteText>;
  return (
    <>
      <RemoteText>{text.slice(0, CONTEXT).replace(/[\ud800-\udbff]$/, "")}</RemoteText>
      <em className="text-muted"> … {plural(text.length - 2 * CONTEXT, "unchanged character")} … </em>
      <RemoteText>{text.slice(-CONTEXT).replace(/^[\udc00-\udfff]/, "")}</RemoteText>
    </>
  );
}

function Part({ kind, text }: DiffPart): ReactNode {
  if (kind === "same") return <Unchanged text={text} />;
  const content = <RemoteText>{text}</RemoteText>;
  if (kind === "removed") return <del className="mr-0.5 rounded-sm bg-fail-soft text-fail">{content}</del>;
  return (
    <ins className="rounded-sm bg-pass-soft text-pass decoration-pass/50 underline-offset-3">{content}</ins>
  );
}

/** Two strings are compared as prose. Anything else is compared as JSON, so that "1" differs from 1. */
function partsOf(before: unknown, after: unknown): DiffPart[] {
  const prose = [before, after].every((value) => typeof value === "string" || value === null);
  const spell = (value: unknown): string => {
    if (value === null || value === undefined) return "";
    return prose ? String(value) : jsonText(value);
  };
  return diffWords(spell(before), spell(after));
}

/** An edited text counts double: it may be drawn twice, and finding the edits takes time. */
export function weighDiff(before: unknown, after: unknown): number {
  const parts = partsOf(before, after);
  const drawn = parts.reduce((sum, { text }) => sum + weigh(text), 0);
  return parts.length > 1 ? 2 * drawn : drawn;
}

function Parts({ parts }: { parts: DiffPart[] }): ReactNode {
  return parts.map((part, index) => <Part key={index} {...part} />);
}

/** The labels say which is which, so no line is drawn through a value that has to be read. */
function OldAndNew({ parts }: { parts: DiffPart[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 [&_del]:no-underline [&_ins]:no-underline">
      <dt className="font-sans text-muted">Old</dt>
      <dd>
        <Parts parts={parts.filter(({ kind }) => kind !== "added")} />
      </dd>
      <dt className="font-sans text-muted">New</dt>
      <dd>
        <Parts parts={parts.filter(({ kind }) => kind !== "removed")} />
      </dd>
    </dl>
  );
}

export function WordDiff({ before, after }: { before: unknown; after: unknown }): ReactNode {
  const parts = partsOf(before, after);
  if (parts.length === 0) return null;
  const length = parts.reduce((sum, { kind, text }) => sum + (kind === "same" ? 2 : 1) * text.length, 0);
  const isReplaced = parts.every(({ kind }) => kind !== "same");
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="max-h-72 overflow-y-auto whitespace-pre-wrap rounded-md border px-3 py-2 font-mono text-xs leading-5"
    >
      {parts.length > 1 && (length <= SHORT || isReplaced) ? (
        <OldAndNew parts={parts} />
      ) : (
        <Parts parts={parts} />
      )}
    </div>
  );
}
