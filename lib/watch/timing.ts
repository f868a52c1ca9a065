const JITTER = 0.1;
const MAX_BACKOFF_SECONDS = 6 * 3600;
/** The wait after each failed attempt at a delivery: about two days in all. */
const RETRY_SECONDS = [2, 5, 15, 60, 300, 1800, 7200, 18_000, 36_000, 86_400];
const MAX_RETRY_AFTER_SECONDS = 86_400;

export function secondsAfter(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}

/** The interval doubles from the second failure in a row. Jitter only adds, so the shortest interval holds. */
export function nextCheckAt(
  now: Date,
  intervalSeconds: number,
  failures: number,
  random: () => number = Math.random,
): Date {
  const backedOff = Math.min(
    intervalSeconds * 2 ** Math.max(0, failures - 1),
    Math.max(intervalSeconds, MAX_BACKOFF_SECONDS),
  );
  return secondsAfter(now, backedOff * (1 + JITTER * random()));
}

/** The seconds that a `Retry-After` header asks for, as a number or a date, up to a day. */
export function parseRetryAfter(header: string | null, now: Date): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - now.getTime()) / 1000;
  return seconds > 0 ? Math.min(Math.ceil(seconds), MAX_RETRY_AFTER_SECONDS) : undefined;
}

/** The receiver can lengthen the wait, but not shorten it. Null when there are no attempts left. */
export function nextAttemptAt(now: Date, attempts: number, retryAfterSeconds = 0): Date | null {
  const wait = RETRY_SECONDS[attempts - 1];
  return wait === undefined ? null : secondsAfter(now, Math.max(wait, retryAfterSeconds));
}
