import { randomBytes } from "node:crypto";
import { isProblem, type Problem } from "@/lib/core/problem";
import type { Drift, Verdict } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import type { Head } from "@/lib/store/history";
import {
  type Observation,
  type ObservationSummary,
  type TargetRef,
  targetKey,
} from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import type { Reading } from "@/lib/subjects/subject";
import { driftSince } from "./compare";
import type { Context } from "./operation";
import type { Provenance } from "./provenance";
import { storedProvenance, unstoredResult } from "./results";
import { decode, type PackedReading } from "./steps";
import type { SubjectOf } from "./subjects";

export type AnyReading = Reading<unknown, unknown, unknown>;

export interface Recording<Result extends Verdict> {
  subject: SubjectOf<Result>;
  ref: TargetRef;
  startedAt: Date;
  /** As it was before the capture. It is read again if the history has moved on. */
  head: Head | null;
  store: Store;
  mustStore: boolean;
  context: Context;
}

/**
 * Compares a reading with the baseline and appends it. Comparing happens before the append, which
 * succeeds only if the history has not moved since. With `mayAskAgain`, a reading that a later check has
 * overtaken with another answer gives null: recording it could put an outdated state last.
 */
export async function recordReading<Result extends Verdict>(
  recording: Recording<Result>,
  reading: PackedReading,
  mayAskAgain: boolean,
): Promise<(Result & Provenance) | null> {
  const { subject, ref, store, context } = recording;
  const { report, snapshot } = reading;
  const opened = { report: await decode(report.json, context), trace: reading.trace };
  const snapshotHash = snapshot?.hash ?? null;

  return inTurn(ref, async (waited) => {
    let drift = notComparable("The database did not answer, so there was nothing to compare with.");
    try {
      const likelyHead = waited || !mayAskAgain ? await store.history.head(ref) : recording.head;
      for (let head = likelyHead; ; head = await store.history.head(ref)) {
        const overtaken =
          head && head.latest.startedAt > recording.startedAt && head.latest.snapshotHash !== snapshotHash;
        if (overtaken && mayAskAgain && !context.signal.aborted) return null;
        const place = placeAfter(head, recording);
        drift = await driftSince(subject, ref, head?.baseline ?? null, reading, context);
        drift.lastChangedAt =
          (drift.status === "CHANGED" ? place.observedAt : head?.lastChangedAt)?.toISOString() ?? null;
        const result = subject.conclude(opened.report, opened.trace, drift);
        const observation: Observation = {
          ...place,
          status: reading.status,
          driftStatus: drift.status,
          itemCount: reading.count,
          inventoryHash: reading.inventoryHash,
          surfaceHash: reading.surfaceHash,
          reportHash: report.hash,
          snapshotHash,
          summary: summarise(result.headline, drift),
        };
        const known = [head?.latest.reportHash, head?.baseline?.reportHash, head?.baseline?.snapshotHash];
        const documents = [report, snapshot ?? []].flat().filter(({ hash }) => !known.includes(hash));
        const entry = {
          target: ref,
          observation,
          details: { drift, trace: reading.trace },
          documents,
          memory: reading.memory,
        };
        if (await store.history.append({ ...entry, admitBytes: context.admitBytes })) {
          context.onRecorded?.(ref);
          return { ...result, ...storedProvenance(ref, observation, context) };
        }
      }
    } catch (error) {
      if (!isServiceRefusal(error) || recording.mustStore) throw error;
      // Only an append proves that the baseline was still the latest, so without one nothing is called unchanged.
      const unproven =
        drift.status === "CHANGED" ? drift : notComparable(`This check was not stored. ${error.message}`);
      return unstoredResult(subject, opened, unproven, context, {
        target: ref.address,
        notStoredReason: error.message,
      });
    }
  });
}

/** A target with a history must not stay green by becoming unreadable. */
export async function recordFailure(recording: Recording<Verdict>, problem: Problem): Promise<void> {
  const { ref, store, context } = recording;
  if (isServiceRefusal(problem)) return;
  await inTurn(ref, async () => {
    for (let head = await store.history.head(ref); head; head = await store.history.head(ref)) {
      const drift = {
        ...notComparable(problem.message),
        lastChangedAt: head.lastChangedAt?.toISOString() ?? null,
      };
      const observation: Observation = {
        ...placeAfter(head, recording),
        status: "FAILED",
        driftStatus: drift.status,
        itemCount: 0,
        inventoryHash: null,
        surfaceHash: null,
        reportHash: null,
        snapshotHash: null,
        summary: { ...summarise(`The check failed. ${problem.message}`, drift), problem: problem.details() },
      };
      const details = { drift, trace: null };
      if (
        await store.history.append({ target: ref, observation, details, documents: [], memory: undefined })
      ) {
        return context.onRecorded?.(ref);
      }
    }
  }).catch((error: unknown) => {
    // The caller is owed the target's failure, whether or not the database could take it.
    if (!isServiceRefusal(error)) throw error;
  });
}

const REFUSALS = ["RATE_LIMITED", "CAPACITY_EXHAUSTED", "STORE_UNAVAILABLE"] as const;

function isServiceRefusal(error: unknown): error is Problem & { code: (typeof REFUSALS)[number] } {
  return isProblem(error) && REFUSALS.some((code) => code === error.code);
}

function placeAfter(
  head: Head | null,
  { subject, startedAt, context }: Recording<Verdict>,
): Pick<Observation, "id" | "seq" | "startedAt" | "observedAt" | "rulesVersion"> {
  return {
    id: randomBytes(16).toString("hex"),
    seq: (head?.latest.seq ?? 0) + 1,
    startedAt,
    // Replicas' clocks differ a little, and a history must not run backwards.
    observedAt: new Date(Math.max(context.now().getTime(), (head?.latest.observedAt.getTime() ?? 0) + 1)),
    rulesVersion: subject.rulesVersion,
  };
}

function summarise(headline: string, { severity, added, removed, changed }: Drift): ObservationSummary {
  return {
    headline,
    severity,
    added: added.length,
    removed: removed.length,
    changed: changed.length,
    problem: null,
  };
}

const turns = new Map<string, Promise<unknown>>();

/** Queues one process's writes to a target, so that only replicas ever race for a place in its history. */
function inTurn<T>(ref: TargetRef, work: (waited: boolean) => Promise<T>): Promise<T> {
  const key = targetKey(ref);
  const earlier = turns.get(key);
  const start = (): Promise<T> => work(earlier !== undefined);
  const turn = (earlier ?? Promise.resolve()).then(start, start).finally(() => {
    if (turns.get(key) === turn) turns.delete(key);
  });
  turns.set(key, turn);
  return turn;
}
