import type { Logger } from "pino";
import type { Store } from "@/lib/store/store";
import { monitorDatabase } from "./database-monitor";
import { describeFault } from "./log";
import { repeat } from "./repeat";
import type { Settings } from "./settings";

const HOUR_MS = 3_600_000;
const EMPTY_WORKSPACE_DAYS = 90;
const FULL_WORKSPACE_DAYS = 7;

/** Clears what is no longer needed, at the start and then hourly, and monitors the database. */
export function startHousekeeping(
  store: Store,
  { retentionDays, workspaceLimits }: Pick<Settings, "retentionDays" | "workspaceLimits">,
  log: Logger,
): { stop(): Promise<void> } {
  const monitor = monitorDatabase(store, log);
  const clearing = repeat(HOUR_MS, async (signal) => {
    try {
      await store.chains.clearExpired(new Date());
      await store.logins.clearExpired(new Date());
      await store.workspaces.removeEmptyBefore(daysAgo(EMPTY_WORKSPACE_DAYS));
      // A watch's routine checks must never fill its workspace, and so stop the watch.
      for (const id of await store.workspaces.largerThan(workspaceLimits.bytes / 2))
        await store.retention.clearBefore(daysAgo(FULL_WORKSPACE_DAYS), signal, id);
      const observations =
        retentionDays > 0 && (await store.retention.clearBefore(daysAgo(retentionDays), signal));
      if (!signal.aborted) await store.database.vacuum();
      if (observations !== false) log.info({ observations }, "cleared old observations");
    } catch (error) {
      log.error(describeFault(error), "housekeeping failed");
    }
  });
  return { stop: async () => void (await Promise.all([monitor.stop(), clearing.stop()])) };
}

function daysAgo(days: number): Date {
  return new Date(Math.max(0, Date.now() - days * 24 * HOUR_MS));
}
