import type { Logger } from "pino";
import type { Store } from "@/lib/store/store";
import { describeFault } from "./log";
import { repeat } from "./repeat";

const EVERY_MS = 2000;

/** Logs when the database fails or its disk fills, and when it recovers. It also runs the checkpoints. */
export function monitorDatabase(store: Store, log: Logger): { stop(): Promise<void> } {
  let reported: string | null = null;
  return repeat(EVERY_MS, async () => {
    try {
      // A checkpoint that fails is tried again, and the ping gives the cause.
      await store.database.checkpoint().catch(() => {});
      await store.ping();
      if (reported !== null) log.info("The database works again.");
      reported = null;
    } catch (error) {
      const { message } = error as Error;
      if (message !== reported) log.error(describeFault(error), message);
      reported = message;
    }
  });
}
