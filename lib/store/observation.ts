import type { ProblemDetails } from "@/lib/core/problem";
import type { ChangeSeverity, Drift, DriftStatus } from "@/lib/core/shapes";
import { fromJsonBytes } from "@/lib/json/bytes";
import { sha256Hex } from "@/lib/json/digest";
import type { SubjectKind } from "@/lib/subjects";
import type { Observation as Row, Target as TargetRow } from "./generated/client";

/** Names one history: a target in the common history, or in one workspace. */
export interface TargetRef {
  kind: SubjectKind;
  /** With any credential blanked. For a self-reported target, its name. */
  address: string;
  private?: PrivateTarget;
}

export interface PrivateTarget {
  workspaceId: string;
  /** Its key in the store. */
  id: string;
  /** Whether its readings are published by its owner, and not made by the service. */
  selfReported: boolean;
  /** Set while it has a public page and badge. */
  shareId: string | null;
}

export type PrivateRef = Required<TargetRef>;

export interface ObservationSummary {
  headline: string;
  severity: ChangeSeverity | null;
  /** The changes in words, when there were any. Release 0.1.0 did not store this. */
  changes?: string;
  added: number;
  removed: number;
  changed: number;
  /** Why a FAILED observation failed. */
  problem: ProblemDetails | null;
  /** The last hash that release 0.1.0 gave this target, and the one that the same state has now that more is covered. */
  earlierPin?: { pin: string; surfaceHash: string };
}

export interface ObservationDetails {
  drift: Drift;
  trace: unknown;
}

export interface Observation {
  id: string;
  seq: number;
  startedAt: Date;
  observedAt: Date;
  status: "INSPECTED" | "AUTH_REQUIRED" | "FAILED";
  driftStatus: DriftStatus;
  itemCount: number;
  inventoryHash: string | null;
  surfaceHash: string | null;
  rulesVersion: string;
  reportHash: string | null;
  snapshotHash: string | null;
  summary: ObservationSummary;
}

/** Rows, caches and checks in flight all go by this key, so no two workspaces ever share one of them. */
export function targetKey(target: TargetRef): string {
  return target.private?.id ?? sha256Hex(`${target.kind} ${target.address}`);
}

/** `address` is the whole one, credential included: two URLs that differ only in that may be two servers. */
export function privateTargetId(workspaceId: string, kind: SubjectKind, address: string): string {
  return sha256Hex(`${workspaceId} ${kind} ${address}`);
}

export const TARGET_COLUMNS = {
  key: true,
  kind: true,
  address: true,
  workspaceId: true,
  selfReported: true,
  shareId: true,
} as const;

export function toTargetRef(row: Pick<TargetRow, keyof typeof TARGET_COLUMNS>): TargetRef {
  const { key: id, kind, address, workspaceId, selfReported, shareId } = row;
  const target = { kind: kind as SubjectKind, address };
  return workspaceId === null ? target : { ...target, private: { workspaceId, id, selfReported, shareId } };
}

export function toObservation({ targetKey: _, ...row }: Omit<Row, "details">): Observation {
  return { ...row, summary: fromJsonBytes(row.summary) } as Observation;
}
