import type { ReactNode } from "react";
import { clip, plural } from "@/lib/core/wording";
import { splitInvisible } from "@/lib/risk/invisible";

const MAX_LENGTH = 20_000;
/** Text past either of these scrolls in a box, so that it cannot push the rest of a result out of sight. */
const BOXED = { length: 1500, lines: 20 };
/** A longer run of invisible characters is shown as its first and a count. */
const MAX_LABELS = 3;

interface Run {
  text: string;
  labels: string[];
}

function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const part of splitInvisible(text)) {
    if (!("label" in part)) runs.push({ text: part.text, labels: [] });
    else if (runs.length === 0) runs.push({ text: "", labels: [part.label] });
    else runs.at(-1)?.labels.push(part.label);
  }
  return runs;
}

/** Text with its invisible characters replaced by labels. */
function Revealed({ text }: { text: string }): ReactNode {
  return runsOf(text).flatMap(({ text: plain, labels }, index) => [
    plain,
    labels.length > 0 && (
      <span
        key={index}
        dir="ltr"
        title={plural(labels.length, "invisible character")}
        className="mx-px rounded-sm border border-fail/40 bg-fail-soft px-0.5 font-mono text-[11px] text-fail"
      >
        {labels.length > MAX_LABELS ? `${labels[0]} +${labels.length - 1} invisible` : labels.join(" ")}
      </span>
    ),
  ]);
}

interface RemoteTextProps {
  children: string;
  /** For names, identifiers and addresses. */
  mono?: boolean;
  /** For prose whose line breaks matter. */
  block?: boolean;
}

/** Anything that another party wrote: plain text, with nothing invisible and no sway over what surrounds it. */
export function RemoteText({ children: text, mono, block }: RemoteTextProps): ReactNode {
  const boxed = text.length > BOXED.length || (block && text.split("\n").length > BOXED.lines);
  const classes = [
    mono && "font-mono text-[0.95em]",
    block && "block whitespace-pre-wrap",
    boxed ? "max-h-80 overflow-y-auto" : block && "overflow-hidden",
    boxed && !block && "inline-block align-top",
  ];
  return (
    <bdi tabIndex={boxed ? 0 : undefined} className={classes.filter(Boolean).join(" ") || undefined}>
      <Revealed text={clip(text, MAX_LENGTH)} />
      {text.length > MAX_LENGTH && (
        <em className="text-warn"> ({plural(text.length - MAX_LENGTH, "more character")} not shown)</em>
      )}
    </bdi>
  );
}

/** A remote party's URL. Only http(s) becomes a link, and its text is always the address itself. */
export function RemoteLink({ href }: { href: string }): ReactNode {
  const text = <RemoteText mono>{href}</RemoteText>;
  if (!/^https?:\/\//i.test(href) || !URL.canParse(href)) return text;
  return (
    <a href={href} rel="noopener noreferrer nofollow ugc" className="link">
      {text}
    </a>
  );
}
