import type { ReactNode } from "react";
import { clip, plural } from "@/lib/core/wording";
import { invisibleCharacters, splitInvisible } from "@/lib/risk/invisible";
import { MAX_TEXT_LENGTH } from "./budget";
import { Omitted } from "./omitted";

/** Text past either of these scrolls in a box, so that it cannot push the rest of a result out of sight. */
const BOXED = { length: 1500, lines: 20 };
/** A longer run of invisible characters is shown as its first and a count. */
const MAX_LABELS = 3;
/** Runs of invisible characters in one text. So many are highlighted, and the others are spelled out. */
const MAX_HIGHLIGHTED = 30;
const MAX_RUNS = 500;
const MAX_LINK_LENGTH = 4096;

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

function shownLength(text: string): number {
  let runs = 0;
  let runEnd = -1;
  for (const { character, index } of invisibleCharacters(text.slice(0, MAX_TEXT_LENGTH))) {
    if (index !== runEnd && ++runs > MAX_RUNS) return index;
    runEnd = index + character.length;
  }
  return MAX_TEXT_LENGTH;
}

function spell(labels: string[]): string {
  return labels.length > MAX_LABELS ? `${labels[0]} +${labels.length - 1} invisible` : labels.join(" ");
}

/** Text with its invisible characters replaced by labels. */
function Revealed({ text }: { text: string }): ReactNode {
  const runs = runsOf(text);
  const highlighted = runs.slice(0, MAX_HIGHLIGHTED).flatMap(({ text: plain, labels }, index) => [
    plain,
    labels.length > 0 && (
      <span
        key={index}
        dir="ltr"
        title={plural(labels.length, "invisible character")}
        className="mx-px rounded-sm border border-fail/40 bg-fail-soft px-0.5 font-mono text-[11px] text-fail"
      >
        {spell(labels)}
      </span>
    ),
  ]);
  const rest = runs
    .slice(MAX_HIGHLIGHTED)
    .map(({ text: plain, labels }) => (labels.length > 0 ? `${plain}[${spell(labels)}]` : plain));
  return rest.length > 0 ? [...highlighted, rest.join("")] : highlighted;
}

interface RemoteTextProps {
  children: string;
  /** For names, identifiers and addresses. */
  mono?: boolean;
  /** For prose whose line breaks matter. */
  block?: boolean;
  /** Where the text is in the result, as a JSON pointer, should it be too long to show. */
  pointer?: string;
}

/** Anything that another party wrote: plain text, with nothing invisible and no sway over what surrounds it. */
export function RemoteText({ children: text, mono, block, pointer }: RemoteTextProps): ReactNode {
  const boxed = text.length > BOXED.length || (block && text.split("\n").length > BOXED.lines);
  const classes = [
    mono && "font-mono text-[0.95em]",
    block && "block whitespace-pre-wrap",
    boxed ? "max-h-80 overflow-y-auto" : block && "overflow-hidden",
    boxed && !block && "inline-block align-top",
  ];
  const length = shownLength(text);
  return (
    <bdi tabIndex={boxed ? 0 : undefined} className={classes.filter(Boolean).join(" ") || undefined}>
      <Revealed text={clip(text, length)} />
      {text.length > length && (
        <Omitted what={plural(text.length - length, "more character")} pointer={pointer} />
      )}
    </bdi>
  );
}

/** A remote party's URL. Only http(s) becomes a link, and its text is always the address itself. */
export function RemoteLink({ href }: { href: string }): ReactNode {
  const text = <RemoteText mono>{href}</RemoteText>;
  if (!/^https?:\/\//i.test(href) || href.length > MAX_LINK_LENGTH || !URL.canParse(href)) return text;
  return (
    <a href={href} rel="noopener noreferrer nofollow ugc" className="link">
      {text}
    </a>
  );
}
