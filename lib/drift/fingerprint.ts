import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import { jsonKey } from "./equality";

/** Of a card or a DID document. Every value has one, even a value with no RFC 8785 form. */
export function fingerprintOf(value: Json): string {
  return sha256Hex(jsonKey(value));
}
