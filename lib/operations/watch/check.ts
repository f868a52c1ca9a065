import { asProblem } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import type { Due } from "@/lib/store/jobs";
import type { Watch } from "@/lib/store/watches";
import { sendableDrift, type WatchEvent } from "@/lib/watch/event";
import { nextCheckAt, secondsAfter } from "@/lib/watch/timing";
import { getDiff } from "../history";
import { compareLink, targetLinks } from "../links";
import { type Context, requireStore } from "../operation";
import { newDelivery } from "./deliver";
import { type Sighting, sight } from "./sighting";

/** Short, and renewed while the check runs, so that a crash delays a watch only briefly. */
const LEASE_SECONDS = 12;
const RENEW_EVERY_MS = 3000;

/** Does scheduled work in a context whose storage allowance is that client's. */
export type AsClient = <T>(client: string, work: (context: Context) => Promise<T>) => Promise<T>;

interface News {
  type: WatchEvent["type"];
  data: Pick<WatchEvent["data"], "summary"> & Partial<WatchEvent["data"]>;
}

/** Runs a watch's turn: checks its target, records what is news since it last reported, and schedules the next. */
export async function checkWatch(due: Due, asClient: AsClient): Promise<void> {
  const watch = await asClient("scheduler", (context) =>
    requireStore(context).watches.claim(due, secondsAfter(context.now(), LEASE_SECONDS)),
  );
  if (watch) await asClient(`watches of ${watch.clientKey}`, (context) => takeTurn(watch, context));
}

async function takeTurn(watch: Watch, context: Context): Promise<void> {
  const { watches, jobs } = requireStore(context);
  const renew = (): unknown =>
    watches.renew(watch, secondsAfter(context.now(), LEASE_SECONDS)).catch(() => {});
  const renewal = setInterval(renew, RENEW_EVERY_MS);
  const { sighting, news } = await look(watch, context).finally(() => clearInterval(renewal));

  const now = context.now();
  const { observationId, url } = sighting;
  const about = {
    watchId: watch.id,
    kind: watch.target.kind,
    target: watch.target.address,
    observationId,
    url,
  };
  const deliveries = news.map(({ type, data }, index) =>
    newDelivery(
      { type, timestamp: new Date(now.getTime() + index).toISOString(), data: { ...about, ...data } },
      watch.webhookUrl !== null,
    ),
  );
  const moves =
    sighting.comparable && (watch.baselineId === null || news.some(({ type }) => type === "target.changed"));
  const failures = sighting.comparable ? 0 : watch.failures + 1;
  const dueAt = nextCheckAt(now, watch.intervalSeconds, failures);
  const state = { baselineId: moves ? observationId : watch.baselineId, failures, dueAt, lastCheckedAt: now };
  const next = await watches.finish(watch, state, deliveries);
  if (!next) return;
  for (const delivery of deliveries)
    if (delivery.dueAt) await jobs.schedule("delivery", delivery, delivery.dueAt);
  await jobs.schedule("watch", next, dueAt);
}

async function look(watch: Watch, context: Context): Promise<{ sighting: Sighting; news: News[] }> {
  try {
    const sighting = await sight(watch.target, context);
    return { sighting, news: await newsOf(watch, sighting, context) };
  } catch (error) {
    const { code, message: reason } = asProblem(error);
    // The service's own trouble is no news about the target. The turn is taken again when its lease ends.
    if (code === "STORE_UNAVAILABLE" || code === "CAPACITY_EXHAUSTED") throw error;
    const url = targetLinks(context.publicUrl, watch.target).page;
    const sighting: Sighting = { comparable: false, observationId: null, url, headline: reason, reason };
    return { sighting, news: await newsOf(watch, sighting, context) };
  }
}

/** The comparison is with the watch's own baseline, so another person's check cannot swallow an alert. */
async function newsOf(
  { baselineId, failures }: Watch,
  sighting: Sighting,
  context: Context,
): Promise<News[]> {
  if (!sighting.comparable) {
    const { reason } = sighting;
    return failures > 0
      ? []
      : [
          {
            type: "target.not_comparable",
            data: { summary: `It can no longer be compared. ${reason}`, reason },
          },
        ];
  }
  const recovery: News[] =
    failures > 0 ? [{ type: "target.recovered", data: { summary: "It can be read in full again." } }] : [];
  if (baselineId === null) return recovery;
  const {
    from: _from,
    to: _to,
    ...drift
  } = await getDiff.run({ from: baselineId, to: sighting.observationId }, context);
  if (drift.status !== "CHANGED") return recovery;
  const summary = `It changed: ${plural(drift.changes.length, "change")}, of ${drift.severity} severity at most.`;
  const url = compareLink(context.publicUrl, baselineId, sighting.observationId);
  return [...recovery, { type: "target.changed", data: { summary, url, ...sendableDrift(drift) } }];
}
