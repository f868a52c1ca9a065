import { hash } from "node:crypto";
import { canonicalJson } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";

/** What a JCS Data Integrity proof signs: its own options' hash, then the document's. Null without a JCS form. */
export function proofInput(document: JsonObject, proof: JsonObject): Uint8Array | null {
  const { proof: _proof, ...content } = document;
  const { proofValue: _proofValue, ...options } = proof;
  const forms = [canonicalJson(options), canonicalJson(content)];
  if (!forms.every((form) => form !== null)) return null;
  return Buffer.concat(forms.map((form) => hash("sha256", form, "buffer")));
}
