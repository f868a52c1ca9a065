"use client";

import { createContext, type ReactNode, useContext } from "react";
import { dataHref } from "./data-href";

const DataPage = createContext<string | null>(null);

/** Tells each `Omitted` within it which page can show all of the data. A result that is not stored has none. */
export function WithDataPage({ href, children }: { href: string | null; children: ReactNode }): ReactNode {
  return <DataPage value={href}>{children}</DataPage>;
}

interface OmittedProps {
  /** "312 more characters" */
  what: string;
  /** Where it is in the result, as a JSON pointer. */
  pointer?: string;
  /** The first item there that was not shown. */
  start?: number;
}

/** Says what a page left out to stay within its budget, and where to get it. */
export function Omitted({ what, pointer = "", start = 0 }: OmittedProps): ReactNode {
  const page = useContext(DataPage);
  return (
    <span className="font-normal font-sans text-warn text-xs">
      {` ${what} not shown. `}
      {page ? (
        <a href={dataHref(page, pointer, start)} className="link">
          See the rest
        </a>
      ) : (
        "The API and the command return everything."
      )}
    </span>
  );
}
