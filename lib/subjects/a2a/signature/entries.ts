import { type DetachedJws, decodeDetachedJws } from "@/lib/did/jws";
import { invalid, type Refusal } from "@/lib/did/refusal";
import { refuseAlgorithm } from "@/lib/did/signature";
import { asObject, asString, itemsOf, type Json, type JsonObject } from "@/lib/json/value";
import type { FindKey, KeyLookup } from "./lookup";

export const MAX_SIGNATURES = 8;

/** One entry of `signatures`, with its key if that could be fetched. Nothing has been verified. */
export type SignatureEntry = { jws: DetachedJws; lookup: KeyLookup } | { jws: null; lookup: Refusal };

export function captureSignatures(card: JsonObject, findKey: FindKey): Promise<SignatureEntry[]> {
  const entries = itemsOf(card.signatures).slice(0, MAX_SIGNATURES);
  return Promise.all(entries.map((entry) => captureEntry(entry, findKey)));
}

/** Only the protected header counts: anyone can edit the other one. */
export function jkuOf(jws: DetachedJws): string | null {
  return asString(jws.header.jku) ?? null;
}

async function captureEntry(entry: Json, findKey: FindKey): Promise<SignatureEntry> {
  const { protected: header, signature } = asObject(entry) ?? {};
  if (typeof header !== "string" || typeof signature !== "string") {
    return { jws: null, lookup: invalid('It needs "protected" and "signature", both strings.') };
  }
  const decoded = decodeDetachedJws({ protected: header, signature });
  if (!decoded.ok) return { jws: null, lookup: decoded };
  const { jws } = decoded;
  const refusal = refuseAlgorithm(jws.alg);
  if (refusal) return { jws, lookup: refusal };
  if (!jws.kid)
    return { jws, lookup: invalid("The protected header names no key (kid), which A2A requires.") };
  return { jws, lookup: await findKey(jws.kid, jkuOf(jws)) };
}
