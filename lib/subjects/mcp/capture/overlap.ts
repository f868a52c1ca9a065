import { setTimeout as sleep } from "node:timers/promises";
import { faultOf, messageOf, type Reply } from "./reply";

const BUSY_STATUSES = [409, 423, 429];
const BUSY_WORDS = /busy|in progress|concurren|too many|at a time|try again/i;
const MAX_PAUSE_SECONDS = 2;

/** How a server that takes one request at a time may turn away a second. A long Retry-After is a real limit. */
export function mayBeBusy(reply: Reply): boolean {
  if (reply.kind === "failed") return faultOf(reply) === "dropped";
  const status = reply.http?.status ?? 200;
  const refused = BUSY_STATUSES.includes(status) || status >= 500 || BUSY_WORDS.test(messageOf(reply));
  return refused && pauseSeconds(reply) <= MAX_PAUSE_SECONDS;
}

/** Waits for as long as a busy server asked. If the check ends meanwhile, the next request says so. */
export async function pauseAfter(reply: Reply, signal: AbortSignal): Promise<void> {
  if (mayBeBusy(reply)) await sleep(pauseSeconds(reply) * 1000, undefined, { signal }).catch(() => {});
}

/** NaN, and so too long, for a date. */
function pauseSeconds({ http }: Reply): number {
  return Number(http?.retryAfter ?? 0);
}
