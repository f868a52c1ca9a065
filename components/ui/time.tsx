import type { ReactNode } from "react";

/** Always UTC, so that two people reading one result read the same time. */
export function formatTime(iso: string): string {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : date.toISOString().replace(/T(.{8}).*/, " $1 UTC");
}

export function Time({ iso }: { iso: string }): ReactNode {
  return (
    <time dateTime={iso} className="whitespace-nowrap tabular-nums">
      {formatTime(iso)}
    </time>
  );
}
