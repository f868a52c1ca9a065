import type { JsonObject } from "@/lib/json/value";

const ASCII_PER_TOKEN = 4;

/** A rule of thumb over the members that clients hand to a model. Tokenisers differ, so it is no count. */
export function estimateTokens({ name, description, inputSchema }: JsonObject): number {
  const text = JSON.stringify({ name, description, inputSchema });
  const others = Buffer.byteLength(text) === text.length ? 0 : text.replace(/[\0-\x7f]+/g, "").length;
  return Math.ceil((text.length - others) / ASCII_PER_TOKEN) + others;
}
