"use client";

import { Search } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { VERBATIM } from "@/components/ui/fields";
import { Omitted } from "@/components/ui/omitted";
import { plural } from "@/lib/core/wording";
import { CLASS_LOOKS, CLASSES, DESTRUCTIVE_LOOK } from "./classes";
import { FIRST_ROWS, type Group, groupsOf, type ListedTool } from "./listed-tool";
import { PlainToolRow, ToolRow } from "./tool-row";
import "./tool-list.css";

const MORE_ROWS = 100;

type Filter = Group | "all";

const FILTERS: [Filter, string][] = [
  ["all", "All"],
  ["flagged", "Needs attention"],
  ["changed", "New or changed"],
  ["destructive", DESTRUCTIVE_LOOK.word],
  ...CLASSES.map((name): [Filter, string] => [name, CLASS_LOOKS[name].word]),
];

interface Entry {
  tool: ListedTool;
  filters: Filter[];
  words: string;
}

function toEntry(tool: ListedTool): Entry {
  const words = [tool.label, tool.description, tool.details?.title, tool.details?.parameters]
    .join(" ")
    .toLowerCase();
  return { tool, filters: ["all", ...groupsOf(tool)], words };
}

function Filters({ entries, onPick }: { entries: Entry[]; onPick(filter: Filter): void }): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5">
      <legend className="sr-only">Filter the tools</legend>
      {FILTERS.map(([filter, label]) => {
        const count = entries.filter((entry) => entry.filters.includes(filter)).length;
        if (count === 0) return null;
        return (
          <label
            key={filter}
            className="relative flex h-7 items-center gap-1.5 rounded-full border bg-surface px-2.5 text-[13px] outline-accent hover:border-edge has-checked:border-accent has-checked:bg-accent-soft has-checked:text-accent has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="tool-filter"
              value={filter}
              defaultChecked={filter === "all"}
              onChange={() => onPick(filter)}
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
            />
            {label} <span className="text-muted text-xs tabular-nums">{count.toLocaleString("en-US")}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

interface ToolListProps {
  /** The `ListedTool`s as JSON. React takes several times as long to send them as objects. */
  json: string;
  /** With those that did not fit the page. */
  total: number;
}

/** Searches every tool but draws only a page of them. Without JavaScript the rest follow in a plainer form. */
export function ToolList({ json, total }: ToolListProps): ReactNode {
  const entries = useMemo(() => (JSON.parse(json) as ListedTool[]).map(toEntry), [json]);
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<Filter>("all");
  const [limit, setLimit] = useState(FIRST_ROWS);
  const terms = useDeferredValue(search).toLowerCase().split(/\s+/);
  const matches = entries.filter(
    ({ filters, words }) => filters.includes(filter) && terms.every((term) => words.includes(term)),
  );
  const rest = matches.slice(limit);
  const plain = rest.filter(({ tool }) => tool.drawn !== "none");

  return (
    <div className="flex flex-col gap-2.5">
      <div className="tool-filters flex flex-wrap items-center gap-2.5">
        <div className="relative noscript:hidden min-w-48 flex-1">
          <Search aria-hidden className="absolute top-2 left-2.5 size-4 text-muted" />
          <input
            type="search"
            aria-label="Search the tools"
            placeholder="Name, description or parameter"
            onChange={(event) => {
              setSearch(event.target.value);
              setLimit(FIRST_ROWS);
            }}
            className="input h-8 pl-8 font-sans"
            {...VERBATIM}
          />
        </div>
        <Filters entries={entries} onPick={setFilter} />
      </div>
      <div className="card overflow-hidden">
        <div className="-mt-px">
          {matches.slice(0, limit).map(({ tool }) => (
            <ToolRow key={tool.position} tool={tool} />
          ))}
          <noscript>
            {plain.map(({ tool }) => (
              <PlainToolRow key={tool.position} tool={tool} />
            ))}
            {rest.length > plain.length && (
              <p className="border-t p-3">
                <Omitted
                  what={plural(rest.length - plain.length, "more tool")}
                  pointer="/tools"
                  start={rest[plain.length]?.tool.position}
                />
              </p>
            )}
          </noscript>
        </div>
        {matches.length === 0 && <p className="p-6 text-center text-muted">No tool matches.</p>}
      </div>
      <div className="flex noscript:hidden items-center justify-between gap-3 text-[13px] text-muted">
        <p aria-live="polite">
          Showing {(matches.length - rest.length).toLocaleString("en-US")} of {plural(matches.length, "tool")}
        </p>
        {rest.length > 0 && (
          <button type="button" onClick={() => setLimit(limit + MORE_ROWS)} className="button h-8 text-ink">
            Show {Math.min(rest.length, MORE_ROWS)} more
          </button>
        )}
      </div>
      {total > entries.length && (
        <Omitted what={plural(total - entries.length, "more tool")} pointer="/tools" />
      )}
    </div>
  );
}
