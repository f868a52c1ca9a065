import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Chevron } from "@/components/ui/section";

interface EntryProps {
  id: string;
  /** The address of the reference page. */
  page: string;
  heading: ReactNode;
  children: ReactNode;
}

/** A route or a shape, folded. Its id is inside the `details`, so a browser opens it when a link leads there. */
export function Entry({ id, page, heading, children }: EntryProps): ReactNode {
  return (
    <details>
      <summary className="flex flex-wrap items-center gap-x-2.5 gap-y-1 px-4 py-2.5 text-[13px]">
        <Chevron />
        {heading}
      </summary>
      <div id={id} className="grid scroll-mt-28 grid-cols-1 gap-4 border-t p-4 text-[13px]">
        <div className="flex items-center gap-1">
          <a href={`#${id}`} className="link font-mono text-xs">
            #{id}
          </a>
          <CopyButton text={`${page}#${id}`} label={`the link to ${id}`} />
        </div>
        {children}
      </div>
    </details>
  );
}
