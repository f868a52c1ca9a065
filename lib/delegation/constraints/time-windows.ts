import * as z from "zod";
import { allowList, listOf } from "./constraint";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] as const;
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const DAY_MINUTES = 1440;

/** Minutes since Monday 00:00 UTC, the end excluded. */
type Span = [start: number, end: number];

/**
 * The specification does not say whether the hours after midnight count on a listed day or on the day
 * after it, nor whether a window that ends when it starts is empty or lasts a day. Both readings are kept.
 */
type Window = Record<"sameDay" | "nextDay", Span[]>;

/** What holds on both readings; null where they differ. */
function agreed(judge: (reading: keyof Window) => boolean): boolean | null {
  const answer = judge("sameDay");
  return answer === judge("nextDay") ? answer : null;
}

/** `mornings` are the days whose early hours count when the window wraps past midnight. */
function spans(days: number[], mornings: number[], start: number, end: number, wraps: boolean): Span[] {
  const on = (chosen: number[], from: number, to: number): Span[] =>
    chosen.map((day) => [day * DAY_MINUTES + from, day * DAY_MINUTES + to]);
  return wraps ? [...on(days, start, DAY_MINUTES), ...on(mornings, 0, end)] : on(days, start, end);
}

const clockTime = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/)
  .transform((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));

const specWindow = z
  .strictObject({ days: z.array(z.enum(DAYS)).max(7).optional(), startUTC: clockTime, endUTC: clockTime })
  .transform(({ days: names, startUTC, endUTC }): Window => {
    const days = names?.map((name) => DAYS.indexOf(name)) ?? EVERY_DAY;
    const daysAfter = days.map((day) => (day + 1) % 7);
    // The specification writes a whole day as 00:00 to 23:59.
    const end = endUTC === DAY_MINUTES - 1 ? DAY_MINUTES : endUTC;
    return {
      sameDay: spans(days, days, startUTC, end, startUTC > end),
      nextDay: spans(days, daysAfter, startUTC, end, startUTC >= end),
    };
  });

const hour = z.int().min(0).max(23);

const codeWindow = z
  .strictObject({
    start_hour: hour,
    end_hour: hour,
    days_of_week: z.array(z.int().min(0).max(6)).max(7).default(EVERY_DAY),
  })
  .transform(({ start_hour: first, end_hour: last, days_of_week: days }): Window => {
    const open = spans(days, days, first * 60, (last + 1) * 60, first > last);
    return { sameDay: open, nextDay: open };
  });

/** A 1 for each minute of the week that some window holds. */
function openMinutes(windows: Window[], reading: keyof Window): Uint8Array {
  const week = new Uint8Array(7 * DAY_MINUTES);
  for (const [start, end] of windows.flatMap((window) => window[reading])) week.fill(1, start, end);
  return week;
}

export const timeWindows = allowList<Window>({
  spellings: { timeWindows: listOf(z.union([specWindow, codeWindow])) },
  narrows: (child, parent) =>
    agreed((reading) => {
      const allowed = openMinutes(parent, reading);
      return openMinutes(child, reading).every((open, minute) => !open || allowed[minute]);
    }),
  evaluate(windows, { at }) {
    const day = (at.getUTCDay() + 6) % 7;
    const minute = day * DAY_MINUTES + at.getUTCHours() * 60 + at.getUTCMinutes();
    const met = agreed((reading) => openMinutes(windows, reading)[minute] === 1);
    const when = `${DAYS[day]} ${at.toISOString().slice(11, 16)} UTC`;
    if (met === null) return { met, detail: `A window is ambiguous: it may or may not hold ${when}.` };
    return { met, detail: `${when} is ${met ? "inside" : "outside"} the allowed times.` };
  },
});
