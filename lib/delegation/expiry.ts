import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { quote } from "./wording";

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const DURATION_PART =
  /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) ?/g;

/** The Unix time at which a token ends, from a duration such as "1h30m" or an ISO time with its zone. */
export function expiryOf(expires: string | Date, now: number): number {
  const end = Math.floor(expires instanceof Date ? expires.getTime() / 1000 : secondsOf(expires.trim(), now));
  if (!(end > now)) throw invalidRequest("The expiry must be in the future.");
  return end;
}

function secondsOf(text: string, now: number): number {
  if (z.iso.datetime({ offset: true }).safeParse(text).success) return Date.parse(text) / 1000;
  // A capital M could mean months.
  const duration = text.replace(/[^M]|M(?=[a-zA-Z])/g, (letter) => letter.toLowerCase());
  if (duration === "" || duration.replace(DURATION_PART, "") !== "") {
    throw invalidRequest(
      `The expiry ${quote(text)} is neither a duration, such as 30m, 1h or 7d, nor a time such as 2030-01-31T12:00:00Z.`,
    );
  }
  return [...duration.matchAll(DURATION_PART)].reduce(
    (end, [, count, unit = ""]) => end + Number(count) * SECONDS[unit[0] as keyof typeof SECONDS],
    now,
  );
}
