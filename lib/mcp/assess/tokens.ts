import type { JsonObject } from "@/lib/json/value";

const ASCII_PER_TOKEN = 4;
const LAST_ASCII = 0x7f;

/** A rule of thumb over the members that clients hand to a model. Tokenisers differ, so it is no count. */
export function estimateTokens({ name, description, inputSchema }: JsonObject): number {
  const text = JSON.stringify({ name, description, inputSchema });
  let others = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > LAST_ASCII) others++;
  return Math.ceil((text.length - others) / ASCII_PER_TOKEN) + others;
}
