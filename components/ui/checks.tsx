import type { ReactNode } from "react";
import type { Check } from "@/lib/core/shapes";
import { Mark } from "./mark";
import { RemoteText } from "./remote-text";
import { Section } from "./section";
import { CHECK_LOOKS } from "./tone";

const TALLY_WORDS = { FAIL: "failed", WARN: "warned", PASS: "passed", SKIP: "skipped" };

/** The bare list, for checks that belong to one part of a result. */
export function CheckList({ checks }: { checks: readonly Check[] }): ReactNode {
  return (
    <ul className="divide-y text-[13px]">
      {checks.map((check) => (
        <li
          key={check.id + check.detail}
          className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1 py-2.5 sm:grid-cols-[5.25rem_10rem_minmax(0,1fr)]"
        >
          <Mark {...CHECK_LOOKS[check.status]} />
          <span className="font-medium leading-5">{check.label}</span>
          <span className="text-muted leading-5 max-sm:col-span-2">
            <RemoteText>{check.detail}</RemoteText>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Checks({ checks }: { checks: readonly Check[] }): ReactNode {
  const tally = Object.entries(TALLY_WORDS).flatMap(([status, words]) => {
    const count = checks.filter((check) => check.status === status).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  return (
    <Section title="Checks" note={tally.join(", ")}>
      <div className="card px-4">
        <CheckList checks={checks} />
      </div>
    </Section>
  );
}
