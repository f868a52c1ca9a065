import { Problem } from "@/lib/core/problem";
import type { JsonObject } from "@/lib/json/value";
import type { Refusal } from "./refusal";
import type { Relationship } from "./relationships";

/** The document of a DID that encodes a single key. */
export function singleKeyDocument(
  did: string,
  context: string,
  method: JsonObject & { id: string },
  relationships: readonly Relationship[],
): JsonObject {
  return {
    "@context": ["https://www.w3.org/ns/did/v1", context],
    id: did,
    verificationMethod: [{ ...method, controller: did }],
    ...Object.fromEntries(relationships.map((name) => [name, [method.id]])),
  };
}

/** The DID is not repeated, since what is wrong with it may be that it holds a private key. */
export function unusableKey({ status, detail }: Refusal): Problem {
  const code = status === "UNSUPPORTED" ? "METHOD_NOT_SUPPORTED" : "INVALID_DID";
  return new Problem(code, `The DID does not spell a usable key. ${detail}`);
}
