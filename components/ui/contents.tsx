import type { ReactNode } from "react";
import { numeral } from "@/lib/core/wording";
import { anchorOf } from "./section";

/** Sections by title, in the page's order. A number counts the items. One with none is not on the page. */
export type Sections = Record<string, number | boolean>;

/** The sections whose id is not made from their title. */
const IDS: Record<string, string> = {
  Findings: "findings",
  "Last change": "last-change",
  History: "history",
  "Badge and links": "share",
  Links: "share",
  Watch: "watch",
};

/** A link to every section of a result, which on a phone can be many screens long. */
export function Contents({ sections }: { sections: Sections }): ReactNode {
  return (
    <nav aria-label="Sections" className="flex flex-wrap gap-x-4 px-1 text-[13px]">
      {Object.entries(sections).map(
        ([title, count]) =>
          Boolean(count) && (
            <a key={title} href={`#${IDS[title] ?? anchorOf(title)}`} className="link py-1">
              {title}
              {typeof count === "number" && ` (${numeral(count)})`}
            </a>
          ),
      )}
    </nav>
  );
}
