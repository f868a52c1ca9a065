import { FlattenedSign } from "jose";
import { invalidRequest } from "@/lib/core/problem";
import { decodeObject } from "@/lib/did/jws";
import type { SigningKey } from "@/lib/did/signing-key";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";
import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import { readDocument } from "../card/read";
import { MAX_SIGNATURES } from "./entries";
import { payloadsOf } from "./payloads";

export interface SignedCard {
  card: JsonObject;
  /** Pointers to what the official SDKs leave out when they verify. A second signature covers it. */
  uncheckedBySdk: string[];
}

/**
 * Signs a card so that the official SDKs verify it. Their payload leaves out unknown and empty members,
 * so a card that has any gets a second signature, over all of it. Earlier signatures of this key are replaced.
 */
export async function signCard(text: string, key: SigningKey, jku?: string): Promise<SignedCard> {
  const card = readCard(text);
  if (jku !== undefined && URL.parse(jku)?.protocol !== "https:")
    throw invalidRequest("The jku must be the https:// URL of a key set.");
  const payloads = payloadsOf(card);
  const [whole, sdk] = (["as-served", "sdk"] as const).map((form) =>
    payloads.find(({ forms }) => forms.includes(form)),
  );
  if (!whole || !sdk)
    throw invalidRequest("The agent card has no canonical form: it holds text that is not valid Unicode.");

  // A verifier looks up a DID kid in its DID document, and would pass over the jku.
  const header = {
    alg: key.alg,
    typ: "JOSE",
    ...(jku === undefined ? { kid: key.kid } : { kid: key.thumbprint, jku }),
  };
  const made = await Promise.all(
    [...new Set([sdk, whole])].map(async ({ text }) => {
      const jws = await new FlattenedSign(Buffer.from(text)).setProtectedHeader(header).sign(key.privateKey);
      return { protected: jws.protected ?? "", signature: jws.signature };
    }),
  );
  const others = [card.signatures ?? []]
    .flat()
    .filter((entry) => ![key.kid, key.thumbprint].includes(kidOf(entry)));
  if (others.length + made.length > MAX_SIGNATURES)
    throw invalidRequest(`The card would have more than ${MAX_SIGNATURES} signatures. Remove some first.`);
  return {
    card: { ...card, signatures: [...made, ...others] },
    uncheckedBySdk: sdk.omitted.filter(({ isDefault }) => !isDefault).map(({ pointer }) => pointer),
  };
}

function readCard(text: string): JsonObject {
  const card = readDocument(text, { what: "The agent card", code: "INVALID_REQUEST" });
  if (typeof card.name !== "string") throw invalidRequest('This is not an agent card: it has no "name".');
  if (withLongNumbersQuoted(text.trim()) !== null)
    throw invalidRequest("The agent card holds a number that signing would round. Write it as a string.");
  return card;
}

function kidOf(signature: Json): string {
  const header = decodeObject(asString(asObject(signature)?.protected) ?? "", "header");
  return (header.ok && asString(header.value.kid)) || "";
}
