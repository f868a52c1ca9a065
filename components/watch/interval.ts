import { plural } from "@/lib/core/wording";

const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

export function describeInterval(seconds: number): string {
  const [size, unit] = UNITS.find(([length]) => seconds % length === 0) ?? [1, "second"];
  return `Every ${seconds === size ? unit : plural(seconds / size, unit)}`;
}

/** The service's shortest interval, then the usual ones above it. */
export function offeredIntervals(minSeconds: number): number[] {
  return [minSeconds, ...[900, 3600, 21_600, 86_400].filter((seconds) => seconds > minSeconds)];
}
