import { Rss } from "lucide-react";
import type { ReactNode } from "react";
import type { Links } from "@/lib/check/provenance";
import { Snippet } from "./copyable";
import { Disclosure, Section } from "./section";

interface ShareProps {
  links: Links;
  /** Where this page loads the badge from; null for a result that has none. */
  badgeSrc: string | null;
  curl: string;
}

/** What can be done with a stored result: link to it, put it in a README, script it, follow it. */
export function Share({ links, badgeSrc, curl }: ShareProps): ReactNode {
  return (
    <Section id="share" title="Share and automate">
      <div className="card grid gap-4 p-4">
        {badgeSrc && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs">
            <img src={badgeSrc} alt="The badge" className="h-5 max-w-full object-contain object-left" />
            The badge always shows the latest stored check.
          </div>
        )}
        {links.markdown && <Snippet label="Badge Markdown" text={links.markdown} />}
        {links.pinnedMarkdown && (
          <Snippet
            label="Pinned badge: green only while it matches this result"
            text={links.pinnedMarkdown}
          />
        )}
        <Snippet label="Permalink" text={links.permalink} />
        <Snippet label="The same check from a script" text={curl} />
        <p className="flex flex-wrap gap-x-5 gap-y-1 text-[13px]">
          <a href={links.permalink} className="link">
            Open the permalink
          </a>
          <a href={links.feed} className="link inline-flex items-center gap-1">
            <Rss aria-hidden className="size-3.5" />
            Atom feed of changes
          </a>
        </p>
      </div>
    </Section>
  );
}

/** For a result that is not stored, and so has nothing else to share. */
export function ScriptRequest({ label, curl }: { label: string; curl: string }): ReactNode {
  return (
    <Disclosure title="The same check from a script">
      <Snippet label={label} text={curl} />
    </Disclosure>
  );
}
