import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";

/** Host, framing and hop-by-hop headers: the service sets these itself. */
const RESERVED =
  /^(host|content-length|content-encoding|transfer-encoding|connection|keep-alive|upgrade|te|trailer|expect|http2-settings|proxy-.*)$/i;
const MAX_HEADERS = 20;
const MAX_VALUE_LENGTH = 16_384;

export const HEADER_LIMITS = `At most ${MAX_HEADERS}, each with an ASCII value of up to ${MAX_VALUE_LENGTH} characters. Host, framing and hop-by-hop headers are refused.`;

function faultOf(name: string, value: string): string | null {
  if (!/^[\w!#$%&'*+.^`|~-]{1,128}$/.test(name))
    return "a header's name may hold only letters, digits and dashes";
  if (RESERVED.test(name)) return `the ${name} header cannot be set`;
  if (value.length > MAX_VALUE_LENGTH)
    return `the value of ${name} is longer than ${MAX_VALUE_LENGTH} characters`;
  return /^[\t\x20-\x7e]*$/.test(value)
    ? null
    : `the value of ${name} holds a line break or a character outside ASCII`;
}

/** Headers that a caller wants sent to the target. No message repeats a value. */
export const requestHeadersSchema = z
  .record(z.string(), z.string().trim())
  .superRefine((headers, context) => {
    const entries = Object.entries(headers);
    if (entries.length > MAX_HEADERS) context.addIssue(`at most ${MAX_HEADERS} headers can be sent`);
    for (const [name, value] of entries) {
      const fault = faultOf(name, value);
      if (fault) context.addIssue(fault);
    }
  })
  .describe(`Sent only to the target's origin. ${HEADER_LIMITS}`);

/** Names are folded, so that a later header replaces an earlier one. No message repeats a value. */
export function checkedHeaders(headers: [string, string][]): Record<string, string> {
  const folded = Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value]));
  const { data, error } = requestHeadersSchema.safeParse(folded);
  if (!data) throw invalidRequest(`A header was refused: ${error.issues[0]?.message}.`);
  return data;
}
