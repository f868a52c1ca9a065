import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { type KeyOrRefusal, keyFromJwk } from "@/lib/did/keys";
import { invalid } from "@/lib/did/refusal";
import type { JsonSource } from "@/lib/json/parse";
import { isObject, type JsonObject } from "@/lib/json/value";
import { readDocument } from "../card/read";

const MAX_KEYS_PER_KID = 2;

/** The keys of a JWK Set. A lone JWK counts as a set of one. */
export function readKeySet(text: string, source: JsonSource): JsonObject[] {
  const document = readDocument(text, source);
  if (Array.isArray(document.keys)) return document.keys.filter(isObject);
  if (typeof document.kty === "string") return [document];
  throw new Problem(
    source.code ?? "INVALID_DOCUMENT",
    `${source.what} has no "keys" array, so it is no JWK Set.`,
  );
}

/** RFC 7517 lets keys of different types share a kid. */
export function keysNamed(keySet: JsonObject[], kid: string, now: Date): KeyOrRefusal[] {
  return keySet
    .filter((jwk) => jwk.kid === kid)
    .slice(0, MAX_KEYS_PER_KID)
    .map((jwk) => {
      const retirement = retirementOf(jwk, now.getTime() / 1000);
      return retirement ? invalid(`The key "${clip(kid)}" ${retirement}.`) : keyFromJwk(jwk);
    });
}

/** These members are not in RFC 7517, but they are how key sets in use retire a key. */
function retirementOf({ revoked, exp, nbf }: JsonObject, nowSeconds: number): string | null {
  if (revoked) return "is marked as revoked";
  if (typeof exp === "number" && exp <= nowSeconds) return "has expired";
  return typeof nbf === "number" && nbf > nowSeconds ? "is not valid yet" : null;
}
