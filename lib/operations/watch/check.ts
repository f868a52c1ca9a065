import { asProblem } from "@/lib/core/problem";
import type { Drift } from "@/lib/core/shapes";
import { describeChanges } from "@/lib/drift/summary";
import type { Due } from "@/lib/store/jobs";
import type { Watch } from "@/lib/store/watches";
import { sendableDrift, type WatchEvent } from "@/lib/watch/event";
import { nextCheckAt, secondsAfter } from "@/lib/watch/timing";
import { getDiff } from "../history";
import { isServiceRefusal } from "../history-baseline";
import { compareLink, targetLinks, watchLink } from "../links";
import { type Context, requireStore } from "../operation";
import { asWorkspace } from "../workspace/scope";
import { newDelivery } from "./deliver";
import { type Probe, probe } from "./probe";

/** Short, and renewed while the check runs, so that a crash delays a watch only briefly. */
const LEASE_SECONDS = 12;
const RENEW_EVERY_MS = 3000;

/** Does scheduled work in a context whose storage allowance is that client's. */
export type AsClient = <T>(client: string, work: (context: Context) => Promise<T>) => Promise<T>;

interface Alert {
  type: WatchEvent["type"];
  data: Pick<WatchEvent["data"], "summary"> & Partial<WatchEvent["data"]>;
}

type Progress = Pick<Watch, "baselineId" | "failures" | "needsLogin">;

/** Runs a watch's turn: checks its target, reports what differs from its last report, and schedules the next. */
export async function checkWatch(due: Due, asClient: AsClient): Promise<void> {
  const watch = await asClient("scheduler", (context) =>
    requireStore(context).watches.claim(due, leaseEnd(context)),
  );
  if (watch) await asClient(`watches of ${watch.clientKey}`, (context) => takeTurn(watch, context));
}

/** Runs a turn ahead of the schedule, in place of any that is running. `found` is a check already made. */
export async function checkWatchNow(id: string, context: Context, found?: Probe): Promise<void> {
  const watch = await requireStore(context).watches.update(id, { dueAt: leaseEnd(context) });
  if (watch && !watch.paused) await takeTurn(watch, context, found);
}

/** The members that every event of this check has. */
export function aboutWatch(
  { id, target }: Pick<Watch, "id" | "target">,
  found: Pick<Probe, "observationId" | "url"> & { needsLogin?: boolean },
): Omit<WatchEvent["data"], "summary"> {
  return {
    watchId: id,
    kind: target.kind,
    target: target.address,
    observationId: found.observationId,
    url: found.url,
    ...(found.needsLogin && { needsLogin: true }),
    ...(target.private?.selfReported && { selfReported: true }),
  };
}

export function stateAfter(before: Progress, found: Probe, movesBaseline = false): Progress {
  const { baselineId, failures, needsLogin } = before;
  if (!found.comparable)
    return { baselineId, failures: failures + 1, needsLogin: needsLogin || found.needsLogin };
  return {
    baselineId: movesBaseline || !baselineId ? found.observationId : baselineId,
    failures: 0,
    needsLogin: false,
  };
}

function leaseEnd({ now }: Context): Date {
  return secondsAfter(now(), LEASE_SECONDS);
}

async function takeTurn(watch: Watch, caller: Context, known?: Probe): Promise<void> {
  const context = asWorkspace(watch.workspaceId, caller);
  const { watches, jobs } = requireStore(context);
  const renewal = setInterval(() => watches.renew(watch, leaseEnd(context)).catch(() => {}), RENEW_EVERY_MS);
  const { found, drift } = await probeAndCompare(watch, context, known).finally(() => clearInterval(renewal));

  const now = context.now();
  const deliveries = alertsOf(watch, found, drift, context).map(({ type, data }, index) => {
    const timestamp = new Date(now.getTime() + index).toISOString();
    const event = { type, timestamp, data: { ...aboutWatch(watch, found), ...data } };
    return newDelivery(event, watch.webhookUrl !== null);
  });
  // A baseline from an older release is replaced too, or what it did not record would never be covered.
  const coversLess = drift !== null && drift.reason !== null;
  const state = stateAfter(watch, found, drift?.status === "CHANGED" || coversLess);
  const dueAt = nextCheckAt(now, watch.intervalSeconds, state.failures);
  const next = await watches.finish(watch, { ...state, dueAt, lastCheckedAt: now }, deliveries);
  if (!next) return;
  for (const delivery of deliveries)
    if (delivery.dueAt) await jobs.schedule("delivery", delivery, delivery.dueAt);
  await jobs.schedule("watch", next, dueAt);
}

/** The comparison is with the watch's own baseline, so another person's check cannot swallow an alert. */
async function probeAndCompare(
  watch: Watch,
  context: Context,
  known: Probe | undefined,
): Promise<{ found: Probe; drift: Drift | null }> {
  try {
    const found = known ?? (await probeWatch(watch, context));
    if (!found.comparable || watch.baselineId === null) return { found, drift: null };
    const {
      from: _from,
      to: _to,
      ...drift
    } = await getDiff.run({ from: watch.baselineId, to: found.observationId }, context);
    if (drift.status !== "NOT_COMPARABLE") return { found, drift };
    // The history may have moved on to a reading that lacks a list which this watch's baseline has.
    const reason = drift.reason ?? found.headline;
    return { found: { ...found, comparable: false, reason, needsLogin: false }, drift: null };
  } catch (error) {
    const { code, message: reason } = asProblem(error);
    // The service's own trouble says nothing about the target. The turn is taken again when its lease ends.
    if (code === "STORE_UNAVAILABLE" || code === "CAPACITY_EXHAUSTED") throw error;
    if (code === "RATE_LIMITED" && isServiceRefusal(context.signal.reason)) throw error;
    const url = targetLinks(context.publicUrl, watch.target).page;
    const needsLogin = code === "AUTH_REQUIRED";
    const found: Probe = {
      comparable: false,
      observationId: null,
      url,
      headline: reason,
      reason,
      needsLogin,
    };
    return { found, drift: null };
  }
}

/** Throws `AUTH_REQUIRED` when the kept credential is of no more use. */
async function probeWatch(watch: Watch, context: Context): Promise<Probe> {
  return probe(watch.target, requireStore(context).watchSecrets.credentialOf(watch), context, watch.id);
}

function alertsOf(watch: Watch, found: Probe, drift: Drift | null, context: Context): Alert[] {
  const { baselineId, failures } = watch;
  if (!found.comparable) {
    const { reason } = found;
    // Only its owner can mend a dead credential, so that is reported even in the middle of an outage.
    if (found.needsLogin && watch.credential !== null && !watch.needsLogin) {
      const summary = "The watch's login no longer works, so it cannot see changes. Sign in again.";
      const url = watchLink(context.publicUrl, watch.id);
      return [{ type: "target.not_comparable", data: { summary, reason, url } }];
    }
    const summary = `It can no longer be compared. ${reason}`;
    return failures > 0 ? [] : [{ type: "target.not_comparable", data: { summary, reason } }];
  }
  // A first reading has no change to report, so its verdict is all that can warn of it.
  const readable = baselineId
    ? "It can be read in full again."
    : `It can now be read in full. ${found.headline}`;
  const recovery: Alert[] = failures > 0 ? [{ type: "target.recovered", data: { summary: readable } }] : [];
  if (baselineId === null || drift?.status !== "CHANGED") return recovery;
  const summary = `It changed. ${describeChanges(drift.changes).replace(/^a /, "A ")}.`;
  const url = compareLink(context.publicUrl, baselineId, found.observationId);
  return [...recovery, { type: "target.changed", data: { summary, url, ...sendableDrift(drift) } }];
}
