import { isObject, type Json, type JsonObject } from "@/lib/json/value";
import { MAX_SIGNATURES } from "./entries";
import { withoutSignatures } from "./payloads";
import { isEmpty } from "./prune";

/**
 * The card without what signing it again would change. Anything else in `signatures`, such as an
 * unprotected header, stays: no signature covers it, and a model that is shown the card reads it.
 */
export function withoutSignatureBytes(card: JsonObject): JsonObject {
  const { signatures = [] } = card;
  if (!Array.isArray(signatures)) return isEmpty(signatures) ? withoutSignatures(card) : card;
  const stripped = signatures.map(stripEntry);
  return stripped.every(isEmpty) ? withoutSignatures(card) : { ...card, signatures: stripped };
}

function stripEntry(entry: Json, index: number): Json {
  if (!isObject(entry)) return entry;
  // Only an entry that was verified has its protected header compared elsewhere.
  const bytes = index < MAX_SIGNATURES ? ["signature", "protected"] : ["signature"];
  return Object.fromEntries(
    Object.entries(entry).filter(
      ([name, value]) => !isEmpty(value) && !(bytes.includes(name) && typeof value === "string"),
    ),
  );
}
