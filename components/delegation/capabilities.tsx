import { X } from "lucide-react";
import type { ReactNode } from "react";
import { fitting, SHARES } from "@/components/ui/budget";
import { Tag } from "@/components/ui/mark";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import { Fact } from "@/components/ui/section";
import { clip, numeral } from "@/lib/core/wording";
import type { Link } from "@/lib/delegation/result";

function Tags({ texts, children }: { texts: string[]; children(text: string): ReactNode }): ReactNode {
  const distinct = [...new Set(texts)];
  const shown = fitting(distinct, SHARES.nested);
  return (
    <ul className="flex flex-wrap items-baseline gap-1.5">
      {shown.map((text, index) => (
        <li key={index} className="min-w-0">
          {children(text)}
        </li>
      ))}
      {distinct.length > shown.length && (
        <li>
          <Omitted what={`${numeral(distinct.length - shown.length)} more`} />
        </li>
      )}
    </ul>
  );
}

function plainTag(text: string): ReactNode {
  return (
    <Tag>
      <RemoteText>{text}</RemoteText>
    </Tag>
  );
}

function uncoveredTag(text: string): ReactNode {
  return (
    <span className="inline-block max-w-full rounded border border-fail/40 bg-fail-soft px-1.5 py-px text-fail text-xs">
      <X aria-hidden className="mr-1 inline size-3" />
      <code>
        <RemoteText>{text}</RemoteText>
      </code>{" "}
      not from the parent
    </span>
  );
}

function withheldTag(text: string): ReactNode {
  return (
    <s className="font-mono text-muted text-xs sm:mr-1.5">
      <RemoteText>{text}</RemoteText>
    </s>
  );
}

interface CapabilitiesProps {
  link: Link;
  parent: Link | undefined;
  /** Whether the whole chain is valid. No link of any other grants anything. */
  holds: boolean;
}

/** What a link grants, beside what its parent held and it does not pass on whole. */
export function Capabilities({ link, parent, holds }: CapabilitiesProps): ReactNode {
  const { capabilities, uncovered } = link;
  const granted = new Set(capabilities);
  const withheld = parent?.capabilities.filter((held) => !granted.has(held)) ?? [];
  const constraints = Object.entries(link.constraints).map(([name, value]) =>
    clip(`${name}: ${JSON.stringify(value)}`, 200),
  );
  return (
    <>
      <Fact label={holds ? "Grants" : "Claims to grant"}>
        {capabilities.length === 0 ? (
          "Nothing"
        ) : (
          <Tags texts={capabilities}>
            {(text) => (uncovered.includes(text) ? uncoveredTag : plainTag)(text)}
          </Tags>
        )}
      </Fact>
      <Fact label="Narrowed or dropped">
        {withheld.length > 0 && <Tags texts={withheld}>{withheldTag}</Tags>}
      </Fact>
      <Fact label="Constraints">{constraints.length > 0 && <Tags texts={constraints}>{plainTag}</Tags>}</Fact>
    </>
  );
}
