import type { ProblemDetails } from "@/lib/core/problem";
import type { ChangeSeverity, Drift, DriftStatus } from "@/lib/core/shapes";
import { fromJsonBytes } from "@/lib/json/bytes";
import { sha256Hex } from "@/lib/json/digest";
import type { SubjectKind } from "@/lib/subjects";
import type { Observation as Row } from "./generated/client";

export interface TargetRef {
  kind: SubjectKind;
  address: string;
}

export interface ObservationSummary {
  headline: string;
  severity: ChangeSeverity | null;
  added: number;
  removed: number;
  changed: number;
  /** Why a FAILED observation failed. */
  problem: ProblemDetails | null;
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

export function targetKey({ kind, address }: TargetRef): string {
  return sha256Hex(`${kind} ${address}`);
}

export function toObservation({ targetKey: _, ...row }: Omit<Row, "details">): Observation {
  return { ...row, summary: fromJsonBytes(row.summary) } as Observation;
}
