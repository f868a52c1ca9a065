import type { Change, Drift, Verdict } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";

export const SUBJECT_KINDS = ["mcp", "a2a", "did"] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export interface Target {
  /** The one spelling that keys its history, and what is contacted. */
  address: string;
  /** Credentials within the address. Operations blank them out of every result and message. */
  secrets: string[];
  /** Why it may not be stored, cached or logged; null for a public target. */
  privateReason: string | null;
}

/** What a capture may use. */
export interface Visit {
  net: Net;
  now(): Date;
  /** Aborts when the whole check's time is up. */
  signal: AbortSignal;
  /** Names the stage that is starting, for a person who waits: "Listing tools, page 2". */
  progress(stage: string): void;
  /** The caller's own request headers, for a private check. */
  credentials?: Record<string, string>;
  /** What the last stored reading of this target asked to have remembered. */
  memory?: Json;
  /** Base URL of the IDProva registry, where one is configured. */
  idprovaRegistry?: string;
  /** Inspects, and stores where it can, another target that this one points to. */
  follow(kind: "mcp" | "a2a", target: string): Promise<Verdict & { observationId?: string }>;
}

/** An analysed capture. Every member is plain JSON data. */
export interface Reading<Snapshot, Report, Trace> {
  status: "INSPECTED" | "AUTH_REQUIRED";
  /** All that drift compares, and nothing else; null when the reading is partial or behind a login. */
  snapshot: Snapshot | null;
  /** Why there is no snapshot. */
  incompleteReason: string | null;
  /** What a pin names. Null when there is no snapshot. */
  surfaceHash: string | null;
  inventoryHash: string | null;
  /** The number of tools, skills or services. */
  count: number;
  /** The findings and data that stay the same while the target does: stored once for each value. */
  report: Report;
  /** What differs on every check, such as timings: stored with each observation, so keep it small. */
  trace: Trace;
  memory?: Json;
}

export interface Comparison {
  added: string[];
  removed: string[];
  changed: string[];
  /** Empty only when the two snapshots are the same. */
  changes: Change[];
}

/**
 * A kind of thing that can be inspected. Only `capture` touches the network; the rest are synchronous
 * functions of plain data, so storage, drift, badges, watches and pins are written once for all kinds.
 */
export interface Subject<Capture, Snapshot, Report, Trace, Result extends Verdict> {
  kind: SubjectKind;
  /** Changes whenever the same capture could be judged differently. */
  rulesVersion: string;
  parseTarget(input: string): Target;
  capture(target: Target, visit: Visit): Promise<Capture>;
  analyse(capture: Capture): Reading<Snapshot, Report, Trace>;
  compare(before: Snapshot, after: Snapshot): Comparison;
  /** Joins a report with its drift. It runs on every read of a stored result, so it judges nothing anew. */
  conclude(report: Report, trace: Trace, drift: Drift): Result;
}
