import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";
import { plural } from "@/lib/core/wording";
import { countClasses } from "@/lib/subjects/mcp/assess/shown-class";
import type { McpResult, ToolClass } from "@/lib/subjects/mcp/result";
import { CLASS_LOOKS, CLASSES, DESTRUCTIVE_LOOK } from "./classes";

const BANDS: Record<ToolClass, { fill: string; meaning: string }> = {
  read_only: { fill: "fill-edge", meaning: "No side effect found" },
  write: { fill: "fill-accent", meaning: "Can change state" },
  network_egress: { fill: "fill-warn-bright", meaning: "Contacts whom the caller picks" },
  system_execution: { fill: "fill-fail", meaning: "Runs what the caller supplies" },
};

/** The share of the bar's width that any class with a tool gets, so that one in a thousand still shows. */
const MIN_SHARE = 0.015;

/** How the tools divide by their gravest side effect. */
export function EffectMix({
  result: { tools, destructiveCount, tokenEstimate },
}: {
  result: McpResult;
}): ReactNode {
  if (tools.length === 0) return null;
  const classCounts = countClasses(tools.map(({ shownClass }) => shownClass));
  const shares = CLASSES.map(
    (name) => classCounts[name] && Math.max(classCounts[name] / tools.length, MIN_SHARE),
  );
  const percentBefore = (end: number): number => (100 * sum(shares.slice(0, end))) / sum(shares);
  return (
    <section aria-label="Side effects" className="card grid gap-3 p-4 sm:px-5">
      <p className="flex flex-wrap justify-between gap-x-4 text-[13px]">
        <span className="font-medium">{plural(tools.length, "tool")}, by likely side effect</span>
        <span className="text-muted">The list costs a model about {plural(tokenEstimate, "token")}</span>
      </p>
      <svg aria-hidden="true" className="h-2.5 w-full rounded-full">
        {CLASSES.map((name, index) => (
          <rect
            key={name}
            x={`${percentBefore(index)}%`}
            y="-2"
            width={`${percentBefore(index + 1) - percentBefore(index)}%`}
            height="14"
            className={`stroke-2 stroke-surface ${BANDS[name].fill}`}
          />
        ))}
      </svg>
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {CLASSES.map((name) => (
          <li key={name} className="grid content-start gap-0.5">
            <span className="flex items-center gap-2">
              <span className="font-semibold text-lg tabular-nums">
                {classCounts[name].toLocaleString("en-US")}
              </span>
              <Mark {...CLASS_LOOKS[name]} {...(classCounts[name] === 0 && { tone: "neutral" })} />
            </span>
            <span className="text-muted text-xs">{BANDS[name].meaning}</span>
          </li>
        ))}
      </ul>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 border-t pt-3">
        <span className="font-semibold text-lg tabular-nums">{destructiveCount.toLocaleString("en-US")}</span>
        <Mark {...DESTRUCTIVE_LOOK} {...(destructiveCount === 0 && { tone: "neutral" })} />
        <span className="text-muted text-xs">Of these, can delete or overwrite data</span>
      </p>
    </section>
  );
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
