import { invalidRequest } from "@/lib/core/problem";
import { parseStrictJson, rawAt } from "@/lib/json/parse";
import { asObject, asString } from "@/lib/json/value";

/** The one document in an array, as a registry or `jq -s` gives it. Any other text is returned as it is. */
export function soleDocument(text: string, noun: string): string {
  if (!text.trimStart().startsWith("[")) return text;
  const items = parseStrictJson(text, { what: `The ${noun}`, code: "INVALID_REQUEST" });
  if (Array.isArray(items) && items.length === 1) return rawAt(text, [0]) ?? text;
  throw invalidRequest(`This is an array that does not hold exactly one ${noun}. Paste one at a time.`);
}

/** A card by itself, in an array, or in the API's request, which may have its key set too. */
export function cardAndKeys(pasted: string): { card: string; jwks?: string } {
  const text = soleDocument(pasted, "card");
  if (!/^\s*\{\s*"(card|jwks)"/.test(text)) return { card: text };
  const request = asObject(parseStrictJson(text, { what: "The card", code: "INVALID_REQUEST" })) ?? {};
  // With any other member it is a card itself, which must not be able to have a part judged as the whole.
  if (Object.keys(request).some((name) => name !== "card" && name !== "jwks")) return { card: text };
  const member = (name: string): string | undefined => asString(request[name]) ?? rawAt(text, [name]);
  return { card: member("card") ?? "", jwks: member("jwks") };
}
