import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { formatTime, Time } from "@/components/ui/time";
import type { Chain } from "@/lib/delegation/result";
import { timeAxis } from "./time-axis";

const ROW = "grid grid-cols-[3.5rem_minmax(0,1fr)] items-center gap-x-2";

/** Every link's validity window on one axis, crossed by the moment at which the chain was judged. */
export function Windows({ chain: { links, judgedAt, overrides } }: { chain: Chain }): ReactNode {
  const windows = links.flatMap(({ index, notBefore, expires, checks }) => {
    const isInForce = checks.some(({ id, status }) => id === "time" && status === "PASS");
    return notBefore && expires ? [{ number: index + 1, notBefore, expires, isInForce }] : [];
  });
  if (windows.length === 0) return null;
  const axis = timeAxis(
    windows.flatMap(({ notBefore, expires }) => [notBefore, expires]),
    judgedAt,
  );
  const moment = axis.place(judgedAt);
  const word = overrides.includes("at") ? "As of" : "Now";
  const offAxis = judgedAt > axis.to ? ", far later →" : judgedAt < axis.from ? ", far earlier" : "";
  return (
    <Section title="Validity" note={`Judged at ${formatTime(judgedAt)}`}>
      <div className="card p-4 text-xs">
        <div aria-hidden className={ROW}>
          <svg aria-hidden className="col-start-2 h-5 w-full overflow-visible">
            <text
              x={`${moment}%`}
              y="12"
              textAnchor={moment > 85 ? "end" : moment < 15 ? "start" : "middle"}
              className="fill-ink font-medium"
            >
              {word + offAxis}
            </text>
          </svg>
        </div>
        {windows.map(({ number, notBefore, expires, isInForce }) => {
          const [start, end] = [axis.place(notBefore), axis.place(expires)];
          const label = `${formatTime(notBefore)} to ${formatTime(expires)}, ${isInForce ? "in force" : "not in force"}`;
          return (
            <div key={number} className={ROW}>
              <span className="font-medium leading-3.5">
                Link {number}
                {!isInForce && <span className="block text-[10px] text-fail">Not in force</span>}
              </span>
              <svg role="img" className="h-8 w-full overflow-visible">
                <title>{label}</title>
                <line x2="100%" y1="16" y2="16" className="stroke-line" />
                <rect
                  x={`${start}%`}
                  width={`${Math.max(end - start, 0.5)}%`}
                  y="10"
                  height="12"
                  rx="3"
                  className={isInForce ? "fill-accent" : "fill-fail"}
                />
                {!offAxis && (
                  <line x1={`${moment}%`} x2={`${moment}%`} y2="32" strokeWidth="2" className="stroke-ink" />
                )}
              </svg>
            </div>
          );
        })}
        <div className={ROW}>
          <div className="col-start-2 flex justify-between gap-4 border-edge border-t pt-1.5 text-muted max-sm:*:whitespace-normal *:last:text-right">
            <Time iso={axis.from} />
            <Time iso={axis.to} />
          </div>
        </div>
      </div>
    </Section>
  );
}
