import type { Logger } from "pino";
import { type AsClient, checkWatch } from "@/lib/operations/watch/check";
import { attemptDelivery } from "@/lib/operations/watch/deliver";
import type { Due, Queue } from "@/lib/store/jobs";
import type { Store } from "@/lib/store/store";
import { describeFault } from "./log";
import { repeat } from "./repeat";
import type { Service } from "./service";

const AT_ONCE = 16;
const RESCUE_EVERY_MS = 5000;

/** Runs watches and deliveries until it is stopped. Stopping waits for those under way. */
export async function startScheduler(
  service: Service,
  store: Store,
  log: Logger,
): Promise<{ stop(): Promise<void> }> {
  const report = (error: unknown): void => log.error(describeFault(error), "scheduled work failed");
  const asClient: AsClient = (client, work) => service.runScheduled(client, work);
  const queues: {
    name: Queue;
    running: Set<Promise<void>>;
    run(due: Due): Promise<void>;
    rows: Store["watches" | "deliveries"];
  }[] = [
    { name: "watch", running: new Set(), run: (due) => checkWatch(due, asClient), rows: store.watches },
    {
      name: "delivery",
      running: new Set(),
      run: (due) => asClient("scheduler", (context) => attemptDelivery(due, context)),
      rows: store.deliveries,
    },
  ];
  let stopping = false;

  for (const { name, running, run } of queues) {
    // A job ends once its work has started, so that one slow target holds up no batch.
    await store.jobs.work(name, async (batch) => {
      for (const due of batch) {
        while (running.size >= AT_ONCE) await Promise.race(running);
        if (stopping) return;
        const work = run(due)
          .catch(report)
          .finally(() => running.delete(work));
        running.add(work);
      }
    });
  }

  // A crash or an outage can lose a job or strand a lease. The rows still say what is due.
  async function rescueOverdue(): Promise<void> {
    const now = new Date();
    for (const { name, rows } of queues) {
      for (const due of await rows.dueBefore(now)) await store.jobs.schedule(name, due, now);
    }
  }
  const rescue = repeat(RESCUE_EVERY_MS, () => rescueOverdue().catch(report));

  return {
    async stop() {
      stopping = true;
      await Promise.all([rescue.stop(), ...queues.flatMap(({ running }) => [...running])]);
    },
  };
}
