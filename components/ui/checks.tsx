import type { ReactNode } from "react";
import type { Check } from "@/lib/core/shapes";
import { Mark } from "./mark";
import { RemoteText } from "./remote-text";
import { Section } from "./section";
import { CHECK_LOOKS } from "./tone";

/** The bare list, for checks that belong to one part of a result. */
export function CheckList({ checks }: { checks: readonly Check[] }): ReactNode {
  return (
    <ul className="divide-y text-[13px]">
      {checks.map((check) => (
        <li
          key={check.id + check.detail}
          className="grid grid-cols-[4.75rem_minmax(0,1fr)] gap-x-2 gap-y-0.5 py-2.5 sm:grid-cols-[4.75rem_10rem_minmax(0,1fr)]"
        >
          <Mark {...CHECK_LOOKS[check.status]} />
          <span className="font-medium leading-5">{check.label}</span>
          <span className="text-muted leading-5 max-sm:col-start-2">
            <RemoteText>{check.detail}</RemoteText>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Checks({ checks }: { checks: readonly Check[] }): ReactNode {
  const passed = checks.filter((check) => check.status === "PASS").length;
  return (
    <Section title="Checks" note={`${passed} of ${checks.length} passed`}>
      <div className="card px-4">
        <CheckList checks={checks} />
      </div>
    </Section>
  );
}
