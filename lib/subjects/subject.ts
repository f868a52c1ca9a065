import type * as z from "zod";
import type { Section } from "@/lib/core/rows";
import type { Drift, Finding, Verdict } from "@/lib/core/shapes";
import type { Comparison } from "@/lib/drift/status";
import type { Json, JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import type { SubjectKind } from "./index";

/** All that other code needs to know of a kind. It is cheap to import: the kind's logic comes with `load`. */
export interface SubjectDescriptor {
  label: string;
  /** What its `count` counts. */
  itemNoun: string;
  /** The query parameter that holds a target, in pages, the API and badges. */
  parameter: string;
  /** The path of its page, ready for that parameter to be appended. */
  page: string;
  hasBadge: boolean;
  /** Whether the caller's own request headers can be sent to a target. */
  takesHeaders: boolean;
  /** Matches the addresses and file names that are of this kind by convention. */
  typicalName?: RegExp;
  /** The member of its result that says where redirects ended. */
  finalUrlMember?: string;
  maxDocumentBytes: number;
  /** The file that the API's `analyze` route takes, for the sample request under a result. */
  upload: { file: string; holding: string };
  /** Whether a file's content is plainly of this kind. */
  isTypicalDocument?(document: JsonObject): boolean;
  /** Whether a result was read from a file, and not from a live target. */
  isFromFile(result: Verdict): boolean;
  /** What a result of this kind offers, for a text report. */
  contents(result: Verdict, withDescriptions: boolean): Section[];
  /** The one limit to state where there is no room for all of a result's `limitations`. */
  mainLimit(result: Verdict): string;
  load(): Promise<AnySubject>;
}

/** A document that was pasted or read from a file. */
export interface GivenDocument {
  text: string;
  /** For an agent card: a JWK Set to verify it with, as JSON text. */
  jwks?: string;
}

export interface Target {
  /** The one spelling that keys its history, and what is contacted. */
  address: string;
  /** Credentials within the address. A check blanks them out of every result and message. */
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
  /** The time for the whole check, if the user set one. It replaces the limit on each request too. */
  timeoutMs?: number;
  /** Names the stage that is starting, for a person who waits: "Listing tools, page 2". */
  progress(stage: string): void;
  /** The caller's own request headers, for a private check. */
  credentials?: Record<string, string>;
  /** What the last stored reading of this target asked to have remembered. */
  memory?: Json;
  /** Base URL of the IDProva registry, where one is configured. */
  idprovaRegistry?: string;
  /** Inspects, and stores where it can, another target that this one points to. */
  follow(kind: SubjectKind, target: string): Promise<Verdict & { observationId?: string }>;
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
  /** What the next capture of this target should know. A stored history keeps it. */
  memory?: Json;
  /** Where the document was found, for a kind that looks in several places. A pin keeps it. */
  foundAt?: string;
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
  /** The capture of a document that the user supplies in place of a target. */
  captureDocument(document: GivenDocument, visit: Visit): Promise<Capture>;
  analyse(capture: Capture): Reading<Snapshot, Report, Trace>;
  compare(before: Snapshot, after: Snapshot): Comparison;
  /** Joins a report with its drift. It runs on every read of a stored result, so it judges nothing anew. */
  conclude(report: Report, trace: Trace, drift: Drift): Result;
  /** Validates a snapshot that is read from a lock file. */
  snapshotSchema: z.ZodType;
  surfaceHash(snapshot: Snapshot): string;
  /** For comparing two results. Null for one that is partial. */
  snapshotOfResult(result: Result): Snapshot | null;
  /** Leaves out what only one comparison needed. */
  snapshotToPin?(snapshot: Snapshot): Snapshot;
  /** The `memory` that a pin implies, so that a lock file gives the same answers as a stored history. */
  memoryOfPin?(snapshot: Snapshot, foundAt: string | undefined): Json;
  /** A live snapshot without what a file does not hold, and the names of the parts that this left out. */
  narrowToFile?(live: Snapshot, file: Snapshot): { snapshot: Snapshot; leftOut: string[] };
  /** The result with a headline and checks that no longer count the findings that were accepted. */
  withAccepted?(result: Result, isAccepted: (finding: Finding) => boolean): Result;
  /** For a kind with many definitions: the hash of each, keyed by the `subject` of its findings. */
  definitionHashes?(result: Result): Map<string, string>;
}

export type SubjectOf<Result extends Verdict> = Subject<unknown, unknown, unknown, unknown, Result>;
export type AnySubject = SubjectOf<Verdict>;
