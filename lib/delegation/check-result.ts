import type { Check, CheckStatus } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import type { ChainStatus } from "./result";

/** UNDECIDED is a check that had to be made and could not be. SKIP is one with nothing to check. */
export interface CheckResult {
  status: CheckStatus | "UNDECIDED";
  detail: string;
}

export const pass = (detail: string): CheckResult => ({ status: "PASS", detail });
export const warn = (detail: string): CheckResult => ({ status: "WARN", detail });
export const fail = (detail: string): CheckResult => ({ status: "FAIL", detail });
export const skip = (detail: string): CheckResult => ({ status: "SKIP", detail });
export const undecided = (detail: string): CheckResult => ({ status: "UNDECIDED", detail });

const LABELS = {
  depth: "Chain depth",
  order: "Order",
  root: "Trusted root",
  structure: "Structure",
  signature: "Issuer's signature",
  postQuantum: "Post-quantum signature",
  linkage: "Link to the parent",
  time: "Validity window",
  lifetime: "Lifetime",
  attenuation: "Capabilities narrow",
  capabilities: "Capabilities",
  constraints: "Constraints narrow",
  redelegation: "Further delegation",
  audience: "Intended verifier",
  cycle: "No cycle",
  revocation: "Revocation",
} as const;

/** Results by check id, in the order in which they are reported. */
export type CheckResults = Partial<Record<keyof typeof LABELS, CheckResult>>;

export function toChecks(results: CheckResults): Check[] {
  return Object.entries(results).map(([id, { status, detail }]) => ({
    id,
    label: LABELS[id as keyof CheckResults],
    status: status === "UNDECIDED" ? "SKIP" : status,
    detail,
  }));
}

/** The result that stops a grant, if any does. A failure outranks a check that could not be made. */
export function firstBlocker<T extends CheckResult>(results: T[]): T | undefined {
  return (
    results.find(({ status }) => status === "FAIL") ?? results.find(({ status }) => status === "UNDECIDED")
  );
}

const WORST_FIRST: CheckResult["status"][] = ["FAIL", "UNDECIDED", "WARN", "SKIP"];

/** One result for each check that any link has: its worst. */
export function worstOfEachCheck(links: CheckResults[]): CheckResults {
  const summary: CheckResults = {};
  for (const id of Object.keys(LABELS) as (keyof CheckResults)[]) {
    const results = links.flatMap((link) => link[id] ?? []);
    if (results.length === 0) continue;
    const [worst] = WORST_FIRST.flatMap((status) => results.filter((result) => result.status === status));
    summary[id] = worst ?? pass(`Passed by ${plural(results.length, "link")}.`);
  }
  return summary;
}

export function statusOf(results: CheckResult[]): Exclude<ChainStatus, "MALFORMED"> {
  const found = firstBlocker(results);
  if (!found) return "VALID";
  return found.status === "FAIL" ? "INVALID" : "INDETERMINATE";
}
