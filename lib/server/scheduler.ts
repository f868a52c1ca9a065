import type { Logger } from "pino";
import { asProblem } from "@/lib/core/problem";
import { checkWatch } from "@/lib/operations/watch/check";
import { attemptDelivery } from "@/lib/operations/watch/deliver";
import type { Due, Queue } from "@/lib/store/jobs";
import type { Store } from "@/lib/store/store";
import type { Service } from "./service";

const AT_ONCE = 16;
const RESCUE_EVERY_MS = 5000;

/** Runs watches and deliveries until it is stopped. Stopping waits for those under way. */
export async function startScheduler(
  service: Service,
  store: Store,
  log: Logger,
): Promise<{ stop(): Promise<void> }> {
  const report = (error: unknown): void => {
    const problem = asProblem(error);
    log.error({ err: problem.cause, code: problem.code }, "scheduled work failed");
  };
  const contextFor = (client: string): ReturnType<Service["ownContext"]> => service.ownContext(client);
  const queues: {
    name: Queue;
    running: Set<Promise<void>>;
    run(due: Due): Promise<void>;
    rows: Store["watches" | "deliveries"];
  }[] = [
    { name: "watch", running: new Set(), run: (due) => checkWatch(due, contextFor), rows: store.watches },
    {
      name: "delivery",
      running: new Set(),
      run: (due) => attemptDelivery(due, contextFor("scheduler")),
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
  let rescue = rescueOverdue().catch(report);
  const timer = setInterval(() => {
    rescue = rescue.then(rescueOverdue).catch(report);
  }, RESCUE_EVERY_MS);

  return {
    async stop() {
      stopping = true;
      clearInterval(timer);
      await Promise.all([rescue, ...queues.flatMap(({ running }) => [...running])]);
    },
  };
}
