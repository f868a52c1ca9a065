import type { Signals } from "@/lib/badge/signals";
import { plural } from "@/lib/core/wording";
import type { ListedTarget } from "@/lib/store/workspaces";

const RECENT_MS = 7 * 86_400_000;

export const ATTENTION_LEVELS = ["high", "medium"] as const;

export interface Attention {
  level: (typeof ATTENTION_LEVELS)[number];
  reason: string;
}

interface Facts extends Omit<ListedTarget, "target"> {
  /** Of the latest observation. */
  signals: Signals | null;
  /** `undeliveredAt` is the time of the watch's newest alert, if its webhook has not taken that. */
  watches: { state: string; hasWebhook: boolean; undeliveredAt: Date | null }[];
}

/** What its owner should look at, the most urgent first. A change counts for a week, whatever was checked since. */
export function attentionOf(facts: Facts, now: Date): Attention[] {
  const { latest, signals, watches } = facts;
  const isRecent = (at: Date | null): boolean => at !== null && now.getTime() - at.getTime() < RECENT_MS;
  const securityChange = isRecent(facts.lastSecurityChangeAt);
  const loginLost = watches.some(({ state }) => state === "NEEDS_LOGIN");
  const isBlind = watches.some(({ state }) => state === "FAILING" || state === "NEVER_READ");
  // A webhook that answers 410 is removed, which its owner must hear of too.
  const isUnheard = watches.some(({ hasWebhook, undeliveredAt }) =>
    hasWebhook ? undeliveredAt !== null : isRecent(undeliveredAt),
  );
  const unread = { FAILED: "Check failed", AUTH_REQUIRED: "Login needed", INSPECTED: "Partial reading" };
  const candidates: [applies: unknown, Attention["level"], string][] = [
    [signals?.risks, signals?.hasHighRisk ? "high" : "medium", plural(signals?.risks ?? 0, "risk signal")],
    [signals?.hasInvalidSignature, "high", "Signature invalid"],
    [securityChange, "high", "Security change this week"],
    [loginLost, "high", "Watch needs a login"],
    [isUnheard, "high", "Webhook failing"],
    [isBlind && latest.snapshotHash !== null, "medium", "Watch cannot compare"],
    [!securityChange && isRecent(facts.lastChangedAt), "medium", "Changed this week"],
    [!loginLost && latest.snapshotHash === null, "medium", unread[latest.status]],
  ];
  const found = candidates.filter(([applies]) => applies).map(([, level, reason]) => ({ level, reason }));
  return found.sort((a, b) => urgency([b]) - urgency([a]));
}

/** For sorting: higher needs attention sooner. */
export function urgency([first]: Attention[]): number {
  return first ? ATTENTION_LEVELS.length - ATTENTION_LEVELS.indexOf(first.level) : 0;
}
