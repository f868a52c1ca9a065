import type { Check, CheckStatus } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import type { ChainStatus } from "./result";

/** UNDECIDED is a check that had to be made and could not be. SKIP is one with nothing to check. */
export interface Outcome {
  status: CheckStatus | "UNDECIDED";
  detail: string;
}

export const pass = (detail: string): Outcome => ({ status: "PASS", detail });
export const warn = (detail: string): Outcome => ({ status: "WARN", detail });
export const fail = (detail: string): Outcome => ({ status: "FAIL", detail });
export const skip = (detail: string): Outcome => ({ status: "SKIP", detail });
export const undecided = (detail: string): Outcome => ({ status: "UNDECIDED", detail });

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

/** Outcomes by check id, in the order in which they are reported. */
export type Outcomes = Partial<Record<keyof typeof LABELS, Outcome>>;

export function toChecks(outcomes: Outcomes): Check[] {
  return Object.entries(outcomes).map(([id, { status, detail }]) => ({
    id,
    label: LABELS[id as keyof Outcomes],
    status: status === "UNDECIDED" ? "SKIP" : status,
    detail,
  }));
}

/** The outcome that stops a grant, if any does. A failure outranks a check that could not be made. */
export function obstacle<T extends Outcome>(outcomes: T[]): T | undefined {
  return (
    outcomes.find(({ status }) => status === "FAIL") ?? outcomes.find(({ status }) => status === "UNDECIDED")
  );
}

const WORST_FIRST: Outcome["status"][] = ["FAIL", "UNDECIDED", "WARN", "SKIP"];

/** One outcome for each check that any link has: its worst. */
export function sumUp(links: Outcomes[]): Outcomes {
  const summary: Outcomes = {};
  for (const id of Object.keys(LABELS) as (keyof Outcomes)[]) {
    const outcomes = links.flatMap((link) => link[id] ?? []);
    if (outcomes.length === 0) continue;
    const [worst] = WORST_FIRST.flatMap((status) => outcomes.filter((outcome) => outcome.status === status));
    summary[id] = worst ?? pass(`Passed by ${plural(outcomes.length, "link")}.`);
  }
  return summary;
}

export function statusOf(outcomes: Outcome[]): Exclude<ChainStatus, "MALFORMED"> {
  const found = obstacle(outcomes);
  if (!found) return "VALID";
  return found.status === "FAIL" ? "INVALID" : "INDETERMINATE";
}
