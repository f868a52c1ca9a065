import { sha256Hex } from "@/lib/json/digest";
import { itemsOf, type JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import type { Target, Visit } from "@/lib/subjects/subject";
import { readDocument } from "./card/read";
import { type Delivery, discoverCard } from "./discover";
import { type Memory, memorySchema } from "./memory";
import { captureSignatures, type SignatureEntry } from "./signature/entries";
import { readKeySet } from "./signature/key-set";
import { publishedKeys, suppliedKeys } from "./signature/lookup";

/** A card and the keys that its signatures name. The interfaces that it lists are never contacted. */
export interface A2aCapture {
  card: JsonObject;
  text: string;
  cardSha256: string;
  /** Null for a posted card. */
  delivery: Delivery | null;
  signatures: SignatureEntry[];
  memory: Memory | null;
}

export async function captureCard({ address }: Target, given: Visit): Promise<A2aCapture> {
  const visit = withCredentials(given, new URL(address).origin);
  const memory = memorySchema.safeParse(visit.memory).data ?? null;
  const found = await discoverCard(address, visit, memory?.foundAt);
  if (itemsOf(found.card.signatures).length > 0) visit.progress("Fetching the signing keys");
  return { ...found, signatures: await captureSignatures(found.card, publishedKeys(visit)), memory };
}

/** The caller's headers go with requests for the card and its keys, and only to the origin that was named. */
function withCredentials(visit: Visit, origin: string): Visit {
  const { net, credentials: headers } = visit;
  if (!headers) return visit;
  const fetch: Net["fetch"] = (url, request) =>
    net.fetch(url, { ...request, credentials: { origin, headers } });
  return { ...visit, net: { ...net, fetch } };
}

/** Both texts are JSON. With `jwks`, nothing is fetched. */
export async function capturePostedCard(
  posted: { card: string; jwks?: string },
  visit: Visit,
): Promise<A2aCapture> {
  const card = readDocument(posted.card, { what: "The agent card", code: "INVALID_REQUEST" });
  const findKey =
    posted.jwks === undefined
      ? publishedKeys(visit)
      : suppliedKeys(readKeySet(posted.jwks, { what: "The key set", code: "INVALID_REQUEST" }), visit.now());
  const signatures = await captureSignatures(card, findKey);
  return {
    card,
    text: posted.card,
    cardSha256: sha256Hex(posted.card),
    delivery: null,
    signatures,
    memory: memorySchema.safeParse(visit.memory).data ?? null,
  };
}
