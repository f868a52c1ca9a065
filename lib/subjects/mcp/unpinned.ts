import { hash } from "node:crypto";
import { type Finding, isRiskSignal } from "@/lib/core/shapes";
import { jsonKey } from "@/lib/drift/equality";
import { newRisks } from "@/lib/drift/risks";
import { asObject, isObject, type Json } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { assessItem } from "./assess/assess";
import { readDefinition } from "./definition";
import { exposureFindings } from "./exposure";
import { openEntry, toEntry, type Unpinned } from "./snapshot";

// Ordinary resources, the version string, capabilities and `_meta` may change freely, unless a risk comes with it.

export interface UnpinnedItem {
  kind: Unpinned["flagged"][number]["kind"];
  text: string;
  value: Json;
  findings: Finding[];
}

/** 128 bits, in base64url. */
const DIGEST_LENGTH = 22;

/** The risks in something that the server says of itself. `subject` is its label. */
export function scanServerValue(value: Json, subject: string): Finding[] {
  return [...scanJson(value, { subject }), ...exposureFindings(value, subject)];
}

/**
 * Keeps whole only what has a risk signal. The rest is kept as digests, so that a rule added later finds
 * nothing "new" in it, and a lock file does not list a user's files.
 */
export function recordUnpinned(items: readonly UnpinnedItem[]): Unpinned {
  // Request ids and timings in `_meta` would make every snapshot differ, and hold no words to judge.
  const digests = items
    .filter(({ kind, value }) => kind === "resource" || hasWords(value))
    .map(({ value }) => digestOf(value));
  const flagged = items
    .filter(({ findings }) => findings.some(isRiskSignal))
    .toSorted((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ kind, text }) => ({ kind, entry: toEntry(readDefinition(text)) }));
  return { digests: [...new Set(digests)].sort(), flagged };
}

/** The risks that `after` has and `before` lacks, with both judged by today's rules. */
export function newUnpinnedRisks(before: Unpinned, after: Unpinned): Finding[] {
  const known = new Set(before.digests);
  const findingsOf = ({ flagged }: Unpinned, skip?: Set<string>): Finding[] =>
    flagged.flatMap(({ kind, entry }) => {
      const { text, value, canonical } = openEntry(entry);
      if (canonical !== null && skip?.has(digestOf(value))) return [];
      return kind === "resource" ? assessItem(kind, text).findings : scanServerValue(value, kind);
    });
  return newRisks(findingsOf(before), findingsOf(after, known));
}

/** How many resources had a risk signal in `before`, and are not among those of `after`. */
export function countMissingRisky(before: Unpinned, after: Unpinned): number {
  const listed = new Set(after.digests);
  return before.flagged.filter(
    ({ kind, entry }) => kind === "resource" && !listed.has(digestOf(openEntry(entry).value)),
  ).length;
}

/** A resource's size and date change with its content, which is not read. */
function digestOf(value: Json): string {
  const { size, annotations, ...rest } = asObject(value) ?? { value };
  const { lastModified, ...hints } = asObject(annotations) ?? { annotations: annotations ?? null };
  const isDate = typeof lastModified === "string" && /^[\d:.TZ+-]+$/.test(lastModified);
  const stable = [
    rest,
    hints,
    typeof size === "number" ? null : (size ?? null),
    isDate ? null : (lastModified ?? null),
  ];
  return hash("sha256", jsonKey(stable), "base64url").slice(0, DIGEST_LENGTH);
}

function hasWords(value: Json): boolean {
  if (typeof value === "string") return /[^!-~]/.test(value);
  return (isObject(value) || Array.isArray(value)) && Object.values(value).some(hasWords);
}
