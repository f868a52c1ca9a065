import { randomBytes } from "node:crypto";
import type { Analysis, Baseline } from "@/lib/check/baseline";
import type { Provenance } from "@/lib/check/provenance";
import { documentOf } from "@/lib/check/steps";
import { isProblem, type Problem } from "@/lib/core/problem";
import type { Drift, Verdict } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import { describeChanges } from "@/lib/drift/summary";
import { appendNext } from "@/lib/store/append-next";
import type { Head } from "@/lib/store/history";
import type { Observation, ObservationSummary, TargetRef } from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import type { Context } from "./operation";
import { earlierStateOf, previousOf, storedProvenance } from "./results";

/** One attempt to read a target and add it to its history. */
export interface Recording {
  ref: TargetRef;
  store: Store;
  /** The end of the history as it was before the capture. */
  head: Head | null;
  startedAt: Date;
  rulesVersion: string;
  mustStore: boolean;
  context: Context;
}

/** Thrown, with nothing stored, when another check of the target was stored while this one was reading it. */
export class ConcurrentCheck extends Error {
  constructor(
    readonly head: Head,
    /** Whether the other check found the same state. */
    readonly agrees: boolean,
  ) {
    super("Another check of this target was stored first.");
  }
}

/** A target's stored history as the baseline of a check. */
export function historyBaseline(recording: Recording): Baseline {
  return {
    memory: recording.head?.memory,
    compareAndRecord: (analysis) => recordReading(analysis, recording),
  };
}

async function recordReading<Result extends Verdict>(
  { reading, compareWith, resultWith }: Analysis<Result>,
  recording: Recording,
): Promise<Result & Provenance> {
  const { ref, store, context } = recording;
  const report = documentOf(reading.report);
  const snapshot = reading.snapshot && documentOf(reading.snapshot);
  const snapshotHash = snapshot?.hash ?? null;
  let drift = notComparable("The database did not answer, so there was nothing to compare with.");
  context.progress("Comparing with the last observation");
  try {
    const { result, observation } = await appendNext(store.history, ref, recording.head, async (head) => {
      if (head && hasMoved(head, recording)) {
        const agrees = head.latest.status === reading.status && head.latest.snapshotHash === snapshotHash;
        if (!agrees || isCoolingDown(head.latest, context)) throw new ConcurrentCheck(head, agrees);
      }
      const position = positionAfter(head, recording);
      const baseline = head?.baseline ?? null;
      const compared = await compareWith(earlierStateOf(ref, baseline, context));
      const changedAt = compared.status === "CHANGED" ? position.observedAt : head?.lastChangedAt;
      drift = { ...compared, ...previousOf(baseline), lastChangedAt: changedAt?.toISOString() ?? null };
      const result = resultWith(drift);
      // A reading that could not be compared must not become the baseline, or a change could pass behind it.
      const kept = drift.status === "NOT_COMPARABLE" ? null : snapshot;
      const known = [head?.latest.reportHash, baseline?.reportHash, baseline?.snapshotHash];
      return {
        result,
        observation: {
          ...position,
          status: reading.status,
          driftStatus: drift.status,
          itemCount: reading.count,
          inventoryHash: reading.inventoryHash,
          surfaceHash: reading.surfaceHash,
          reportHash: report.hash,
          snapshotHash: kept?.hash ?? null,
          summary: {
            ...summarise(result.headline, drift),
            earlierPin: earlierPinOf(baseline, drift, reading.surfaceHash),
          },
        },
        details: { drift, trace: reading.trace },
        documents: [report, kept ?? []].flat().filter(({ hash }) => !known.includes(hash)),
        memory: reading.memory,
        admitBytes: context.admitBytes,
      };
    });
    context.onRecorded?.(ref);
    return { ...result, ...storedProvenance(ref, observation, context) };
  } catch (error) {
    if (!isServiceRefusal(error) || recording.mustStore) throw error;
    // Only an append proves that the baseline was still the latest, so without one nothing is called unchanged.
    const unproven =
      drift.status === "CHANGED" ? drift : notComparable(`This check was not stored. ${error.message}`);
    return { ...resultWith(unproven), notStoredReason: error.message };
  }
}

/** A target with a history must not stay green by becoming unreadable. One with none gains none by failing. */
export async function recordFailure(recording: Recording, problem: Problem): Promise<void> {
  const { ref, store, context } = recording;
  if (isServiceRefusal(problem)) return;
  try {
    const stored = await appendNext(store.history, ref, undefined, async (head) => {
      const isOutdated = head && hasMoved(head, recording) && head.latest.startedAt > recording.startedAt;
      if (!head || isOutdated) return null;
      const lastChangedAt = head.lastChangedAt?.toISOString() ?? null;
      const drift = { ...notComparable(problem.message), lastChangedAt };
      const observation: Observation = {
        ...positionAfter(head, recording),
        status: "FAILED",
        driftStatus: drift.status,
        itemCount: 0,
        inventoryHash: null,
        surfaceHash: null,
        reportHash: null,
        snapshotHash: null,
        summary: { ...summarise(`The check failed. ${problem.message}`, drift), problem: problem.details() },
      };
      return { observation, details: { drift, trace: null }, documents: [], memory: undefined };
    });
    if (stored) context.onRecorded?.(ref);
  } catch (error) {
    // The caller is told of the target's failure, whether or not the database could take it.
    if (!isServiceRefusal(error)) throw error;
  }
}

export function isCoolingDown(latest: Observation, { now, cooldownSeconds }: Context): boolean {
  // A stored time can be a little ahead of this replica's clock.
  const age = Math.abs(now().getTime() - latest.observedAt.getTime());
  return latest.status !== "FAILED" && age < cooldownSeconds * 1000;
}

const REFUSALS = ["RATE_LIMITED", "CAPACITY_EXHAUSTED", "STORE_UNAVAILABLE"] as const;

/** Whether the service itself declined to go on, which says nothing about the target. */
export function isServiceRefusal(error: unknown): error is Problem & { code: (typeof REFUSALS)[number] } {
  return isProblem(error) && REFUSALS.some((code) => code === error.code);
}

function hasMoved({ latest }: Head, { head }: Recording): boolean {
  return latest.id !== head?.latest.id;
}

function positionAfter(
  head: Head | null,
  { rulesVersion, startedAt, context }: Recording,
): Pick<Observation, "id" | "seq" | "startedAt" | "observedAt" | "rulesVersion"> {
  return {
    id: randomBytes(16).toString("hex"),
    seq: (head?.latest.seq ?? 0) + 1,
    startedAt,
    // Replicas' clocks differ a little, and a history must not run backwards.
    observedAt: new Date(Math.max(context.now().getTime(), (head?.latest.observedAt.getTime() ?? 0) + 1)),
    rulesVersion,
  };
}

/** Only an upgrade gives an unchanged target another hash. Its old pin is then kept valid from check to check. */
function earlierPinOf(
  baseline: Observation | null,
  { status }: Drift,
  surfaceHash: string | null,
): ObservationSummary["earlierPin"] {
  const pin = baseline?.surfaceHash;
  const isUpgrade = status === "UNCHANGED" && pin && surfaceHash && pin !== surfaceHash;
  return isUpgrade ? { pin, surfaceHash } : baseline?.summary.earlierPin;
}

function summarise(headline: string, drift: Drift): ObservationSummary {
  const { status, severity, changes, added, removed, changed } = drift;
  return {
    headline,
    severity,
    changes: status === "CHANGED" ? describeChanges(changes) : undefined,
    added: added.length,
    removed: removed.length,
    changed: changed.length,
    problem: null,
  };
}
