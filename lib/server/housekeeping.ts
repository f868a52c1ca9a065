import type { Logger } from "pino";
import type { Store } from "@/lib/store/store";
import { describeFault } from "./log";
import { repeat } from "./repeat";

const HOUR_MS = 3_600_000;

/** Clears expired chains and, where a retention period is set, spent observations: at the start and hourly. */
export function startHousekeeping(
  store: Store,
  retentionDays: number,
  log: Logger,
): { stop(): Promise<void> } {
  return repeat(HOUR_MS, async (signal) => {
    try {
      await store.chains.clearExpired(new Date());
      if (retentionDays === 0) return;
      const cutoff = new Date(Math.max(0, Date.now() - retentionDays * 24 * HOUR_MS));
      log.info(
        { observations: await store.retention.clearBefore(cutoff, signal) },
        "cleared old observations",
      );
    } catch (error) {
      log.error(describeFault(error), "housekeeping failed");
    }
  });
}
