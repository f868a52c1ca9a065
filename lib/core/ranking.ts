import { CHANGE_SEVERITIES, type Change, FINDING_SEVERITIES, type Finding } from "./shapes";

export function gravestFirst(findings: readonly Finding[]): Finding[] {
  return byScale(findings, FINDING_SEVERITIES);
}

export function worstFirst(changes: readonly Change[]): Change[] {
  return byScale(changes, CHANGE_SEVERITIES);
}

/** Cuts a sorted list after `most` items. Every subject keeps its first item, however many there are. */
export function cutAfter<T extends { subject: string }>(
  sorted: readonly T[],
  most: number,
): { kept: T[]; omitted: T[] } {
  const kept: T[] = [];
  const omitted: T[] = [];
  const subjects = new Set<string>();
  for (const item of sorted) {
    (kept.length >= most && subjects.has(item.subject) ? omitted : kept).push(item);
    subjects.add(item.subject);
  }
  return { kept, omitted };
}

/** The first few faults of each rule, in the order given. */
export function* firstOfEachRule<T extends { rule: string }>(faults: Iterable<T>, most: number): Iterable<T> {
  const counts = new Map<string, number>();
  for (const fault of faults) {
    const count = counts.get(fault.rule) ?? 0;
    counts.set(fault.rule, count + 1);
    if (count < most) yield fault;
  }
}

function byScale<T extends { severity: string }>(
  items: readonly T[],
  mildestFirst: readonly T["severity"][],
): T[] {
  return items.toSorted((a, b) => mildestFirst.indexOf(b.severity) - mildestFirst.indexOf(a.severity));
}
