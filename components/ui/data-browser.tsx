import type { ReactNode } from "react";
import type { Change, Finding } from "@/lib/core/shapes";
import { clip, numeral, plural } from "@/lib/core/wording";
import { childPointer, pointerSteps, toPointer, valueAt } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";
import { revealInvisible } from "@/lib/risk/invisible";
import { fitting, jsonText, SHARES, weigh } from "./budget";
import { dataHref } from "./data-href";
import { ChangeItem, weighChange } from "./drift";
import { FindingItem } from "./findings";
import { Notice } from "./notice";
import { RemoteText } from "./remote-text";
import { Section } from "./section";

const CHARACTERS_PER_PAGE = 50_000;
const MEMBERS_PER_PAGE = 200;
const PREVIEW_LENGTH = 1000;
/** A longer pointer would not fit a request, so such a member has no page of its own. */
const MAX_POINTER_LENGTH = 1000;

interface DataBrowserProps {
  data: unknown;
  /** The address of the page whose data it is. */
  page: string;
  /** `data` is a JSON pointer, and `start` the first item or character there. */
  query: { data?: string; start?: string };
}

interface Part {
  content: ReactNode;
  end: number;
  total: number;
}

/** Any part of a result, a page at a time. This is where an `Omitted` leads. */
export function DataBrowser({ data, page, query }: DataBrowserProps): ReactNode {
  const pointer = query.data ?? "";
  const start = Math.max(Number.parseInt(query.start ?? "", 10) || 0, 0);
  const value = valueAt(data as Json, pointer);
  const isText = typeof value !== "object" || value === null;
  const { content, end, total } = isText
    ? textPart(String(value ?? ""), start)
    : membersPart(value, start, pointer, page);
  const range = `${numeral(start + 1)} to ${numeral(end)} of ${plural(total, isText ? "character" : "item")}`;
  return (
    <Section title="All of the data" note={end > start && range}>
      <Breadcrumbs page={page} steps={pointerSteps(pointer)} />
      {end > start ? content : <Notice tone="neutral" title="There is nothing here" />}
      <p className="flex gap-4 text-[13px]">
        {start > 0 && (
          <a href={dataHref(page, pointer)} className="link">
            First
          </a>
        )}
        {end < total && (
          <a href={dataHref(page, pointer, end)} className="link">
            Next
          </a>
        )}
        <a href={page} className="link ml-auto">
          Back to the result
        </a>
      </p>
    </Section>
  );
}

function Breadcrumbs({ page, steps }: { page: string; steps: string[] }): ReactNode {
  return (
    <nav aria-label="Position in the data" className="flex flex-wrap gap-x-1.5 text-[13px]">
      {["result", ...steps.slice(0, 20)].map((step, depth) => (
        <span key={depth}>
          {depth > 0 && "/ "}
          <a href={dataHref(page, toPointer(steps.slice(0, depth)))} className="link">
            <RemoteText mono>{clip(step, 60)}</RemoteText>
          </a>
        </span>
      ))}
    </nav>
  );
}

function textPart(text: string, start: number): Part {
  const shown = text.slice(start, start + CHARACTERS_PER_PAGE).replace(/(?<=.)[\ud800-\udbff]$/s, "");
  const content = (
    <pre className="card whitespace-pre-wrap p-4 text-xs leading-5">{revealInvisible(shown)}</pre>
  );
  return { content, end: start + shown.length, total: text.length };
}

function membersPart(
  value: Json[] | Record<string, Json>,
  start: number,
  pointer: string,
  page: string,
): Part {
  const names = Object.keys(value);
  const members = names.slice(start, start + MEMBERS_PER_PAGE).map((name) => {
    const member = (value as Record<string, Json>)[name] ?? null;
    return { name, member, at: childPointer(pointer, name) };
  });
  const view = VIEWS.find(({ lists }) => lists.includes(pointer)) ?? PREVIEW;
  const shown = fitting(
    members,
    SHARES.main,
    ({ name, member }) => weigh(name) + view.weigh(member as never),
  );
  const content = (
    <ul className="card divide-y">
      {shown.map(({ name, member, at }) => (
        <li
          key={name}
          className="grid gap-x-4 gap-y-1 px-4 py-2.5 text-[13px] sm:grid-cols-[11rem_minmax(0,1fr)]"
        >
          <a
            href={at.length > MAX_POINTER_LENGTH ? undefined : dataHref(page, at)}
            className="link h-fit w-fit"
          >
            <RemoteText mono>{name || '""'}</RemoteText>
          </a>
          {view.draw(member as never)}
        </li>
      ))}
    </ul>
  );
  return { content, end: start + shown.length, total: names.length };
}

function previewOf(member: Json): string {
  if (typeof member === "string") return clip(member, PREVIEW_LENGTH);
  if (weigh(member) <= SHARES.nested) return clip(jsonText(member).replace(/\n */g, " "), PREVIEW_LENGTH);
  return plural(Object.keys(member ?? {}).length, Array.isArray(member) ? "item" : "member");
}

interface View {
  draw(member: never): ReactNode;
  weigh(member: never): number;
}

const PREVIEW: View = {
  draw: (member: Json) => <RemoteText mono>{previewOf(member)}</RemoteText>,
  weigh: (member: Json) => weigh(previewOf(member)),
};

/** Lists that are drawn as they are on the result's own page. */
const VIEWS: (View & { lists: string[] })[] = [
  { lists: ["/findings"], draw: (finding: Finding) => <FindingItem finding={finding} />, weigh },
  {
    lists: ["/changes", "/drift/changes"],
    draw: (change: Change) => <ChangeItem change={change} />,
    weigh: weighChange,
  },
];
