import * as z from "zod";
import { clip } from "@/lib/core/wording";
import { isDid } from "@/lib/did/syntax";

/** The last second of the year 9999. A time in milliseconds is past it. */
const LAST_SECOND = 253_402_300_799;

const NOT_A_TIME = "must be a whole number of seconds since 1970";
export const timeClaim = z.int(NOT_A_TIME).min(0, NOT_A_TIME).max(LAST_SECOND, NOT_A_TIME);

export const didClaim = z.string("must be a DID").refine(isDid, "must be a DID, with no path or fragment");

export const textClaim = z
  .string("must be text")
  .min(1, "must not be empty")
  .refine((text) => text.isWellFormed(), "must be valid Unicode");

export function textsClaim(most: number): z.ZodType<string[]> {
  return z.array(z.string("must be text"), "must be an array").max(most, `may have at most ${most} entries`);
}

/** `part` is "header member" or "claim". */
export function describeFault(part: string, { issues: [issue] }: z.ZodError): string {
  return `The ${part} ${clip(issue?.path.join(".") ?? "", 80)} ${issue?.message}.`;
}
