import type { Logger } from "pino";
import type { Store } from "@/lib/store/store";
import { describeFault } from "./log";
import { repeat } from "./repeat";
import type { Settings } from "./settings";

const HOUR_MS = 3_600_000;
const EMPTY_WORKSPACE_DAYS = 90;
const FULL_WORKSPACE_DAYS = 7;

/** Clears what is no longer needed, at the start and then hourly. */
export function startHousekeeping(
  store: Store,
  { retentionDays, workspaceLimits }: Pick<Settings, "retentionDays" | "workspaceLimits">,
  log: Logger,
): { stop(): Promise<void> } {
  return repeat(HOUR_MS, async (signal) => {
    try {
      await store.chains.clearExpired(new Date());
      await store.workspaces.removeEmptyBefore(daysAgo(EMPTY_WORKSPACE_DAYS));
      // A watch's routine checks must never fill its workspace, and so stop the watch.
      for (const id of await store.workspaces.largerThan(workspaceLimits.bytes / 2))
        await store.retention.clearBefore(daysAgo(FULL_WORKSPACE_DAYS), signal, id);
      if (retentionDays === 0) return;
      const observations = await store.retention.clearBefore(daysAgo(retentionDays), signal);
      log.info({ observations }, "cleared old observations");
    } catch (error) {
      log.error(describeFault(error), "housekeeping failed");
    }
  });
}

function daysAgo(days: number): Date {
  return new Date(Math.max(0, Date.now() - days * 24 * HOUR_MS));
}
