import { clip } from "@/lib/core/wording";
import { type DetachedJws, verifyDetachedJws } from "@/lib/did/jws";
import type { PublicKey } from "@/lib/did/keys";
import { invalid, type Refusal } from "@/lib/did/refusal";
import type { A2aCapture } from "../capture";
import { allRequirements, type CardDescription } from "../card/describe";
import type { CardSignature } from "../result";
import { coverageOf } from "./coverage";
import { jkuOf } from "./entries";
import { PAYLOAD_FORMS } from "./forms";
import { originMismatchReason } from "./key-origin";
import { type KeyListing, unavailable } from "./lookup";
import { type Payload, payloadsOf } from "./payloads";

type Judged = Omit<CardSignature, "alg" | "kid" | "jku">;

interface SignedCard {
  payloads: Payload[];
  declaresSecurity: boolean;
  route: string[];
}

export function verifySignatures(
  { card, signatures: entries, delivery }: A2aCapture,
  described: CardDescription,
): CardSignature[] {
  const signed: SignedCard = {
    payloads: entries.some(({ lookup }) => lookup.ok) ? payloadsOf(card) : [],
    declaresSecurity: described.securitySchemes.length + allRequirements(described).length > 0,
    route: delivery?.route ?? [],
  };
  return entries.map(({ jws, lookup }) => {
    if (!jws) return { alg: null, kid: null, jku: null, ...refused(lookup) };
    const judged = lookup.ok ? verifyWithListing(jws, lookup, signed) : refused(lookup);
    return { alg: jws.alg, kid: jws.kid, jku: jkuOf(jws), ...judged };
  });
}

function verifyWithListing(jws: DetachedJws, listing: KeyListing, card: SignedCard): Judged {
  const tries = listing.keys.map((found) =>
    found.ok ? verifyWithKey(jws, found.key, listing, card) : refused(found),
  );
  const absent = unavailable(`The key set has no key with the kid "${clip(jws.kid ?? "")}".`);
  return tries.find(({ status }) => status === "VALID") ?? tries[0] ?? refused(absent);
}

function verifyWithKey(jws: DetachedJws, key: PublicKey, listing: KeyListing, card: SignedCard): Judged {
  const { source, id, route } = listing;
  const signer = { source, id, keyOrigin: route.at(-1) ?? null, keyThumbprint: key.thumbprint };
  let refusal = invalid("The card has no canonical form, so nothing can have been signed.");
  for (const { text, forms, omitted } of card.payloads) {
    const outcome = verifyDetachedJws(jws, text, key);
    if (!outcome.ok) {
      refusal = outcome;
      continue;
    }
    const mismatch = originMismatchReason(listing, card.route);
    const tie = mismatch ?? `The key is published at the card's origin, ${signer.keyOrigin}.`;
    return {
      status: "VALID",
      detail: `It verifies over ${PAYLOAD_FORMS[forms[0]].label}. ${tie}`,
      signer,
      tiedToOrigin: mismatch === null,
      payloadForm: forms[0],
      matchingForms: forms,
      ...coverageOf(omitted, card.declaresSecurity),
    };
  }
  return { ...refused(refusal), signer };
}

function refused({ status, detail }: Refusal): Judged {
  return {
    status,
    detail,
    signer: null,
    tiedToOrigin: false,
    payloadForm: null,
    matchingForms: [],
    unsignedFields: [],
    unsignedCriticalFields: [],
  };
}
