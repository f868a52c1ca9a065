import { LIMITS } from "@/lib/core/limits";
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

const LEASE_SECONDS = LIMITS.checkMs / 1000 + 15;

interface News {
  type: WatchEvent["type"];
  data: Pick<WatchEvent["data"], "summary"> & Partial<WatchEvent["data"]>;
}

/** Runs a watch's turn: checks its target, records what is news since it last reported, and schedules the next. */
export async function checkWatch(due: Due, contextFor: (client: string) => Context): Promise<void> {
  const scheduler = contextFor("scheduler");
  const { watches, jobs } = requireStore(scheduler);
  const watch = await watches.claim(due, secondsAfter(scheduler.now(), LEASE_SECONDS));
  if (!watch) return;
  const context = contextFor(`watches of ${watch.clientKey}`);
  const sighting = await sight(watch.target, context).catch((error: unknown): Sighting => {
    const reason = asProblem(error).message;
    return {
      comparable: false,
      observationId: null,
      url: targetLinks(context.publicUrl, watch.target).page,
      headline: reason,
      reason,
    };
  });
  const news = await newsOf(watch, sighting, context);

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
  if (!(await watches.finish(watch, state, deliveries))) return;
  for (const delivery of deliveries)
    if (delivery.dueAt) await jobs.schedule("delivery", delivery, delivery.dueAt);
  await jobs.schedule("watch", watch, dueAt);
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
