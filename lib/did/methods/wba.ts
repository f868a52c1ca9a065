import { clip } from "@/lib/core/wording";
import { asObject, asString, type JsonObject } from "@/lib/json/value";
import { proofInput } from "../data-integrity";
import { findKey, type KeyedDocument } from "../document";
import { fromBase64url, fromMultibase } from "../encoding";
import { fetchDocument } from "../fetch";
import type { PublicKey } from "../keys";
import type { DidMethod } from "../method";
import { InvalidDocument } from "../problem";
import { verifySignature } from "../signature";
import { type Did, invalidDid } from "../syntax";
import { webLocation } from "./web";

interface Binding {
  prefix: string;
  cryptosuite: string;
  alg: string;
  methodType?: string;
}

const BINDINGS: Binding[] = [
  { prefix: "e1_", cryptosuite: "eddsa-jcs-2022", alg: "EdDSA", methodType: "Multikey" },
  { prefix: "k1_", cryptosuite: "didwba-jcs-ecdsa-secp256k1-2025", alg: "ES256K" },
];

export const wba: DidMethod = {
  names: ["wba"],
  locate,
  retrieve: (did, options) => fetchDocument(did.did, locate(did), options),
  checkDocument({ id }, keyed) {
    const last = id.split(":").slice(1).at(-1);
    if (last === undefined) return [];
    const binding = BINDINGS.find(({ prefix }) => last.startsWith(prefix));
    if (!binding)
      return ["This did:wba path has no e1_ fingerprint, so its host can replace its keys unnoticed."];
    const proof = proofOf(keyed.document, binding);
    const key = boundKey(keyed, proof, binding);
    if (binding.prefix + key.thumbprint !== last) {
      throw unbound(
        `the proof's key has the fingerprint ${key.thumbprint}, which is not the one in the DID.`,
      );
    }
    return verifyProof(keyed.document, proof, key, binding);
  },
};

function locate(did: Did): URL {
  if (did.id.split(":").slice(1).join("").includes("%")) {
    throw invalidDid(did.did, "a did:wba path holds only letters, digits, '.', '_' and '-'.");
  }
  return webLocation(did);
}

function proofOf(document: JsonObject, { cryptosuite }: Binding): JsonObject {
  const proof = asObject(document.proof);
  if (!proof) throw unbound("the document has no proof.");
  const expected = { type: "DataIntegrityProof", cryptosuite, proofPurpose: "assertionMethod" };
  for (const [member, value] of Object.entries(expected)) {
    if (proof[member] !== value) throw unbound(`the proof's ${member} is not ${value}.`);
  }
  const missing = ["created", "verificationMethod", "proofValue"].find((name) => !asString(proof[name]));
  if (missing) throw unbound(`the proof has no ${missing}.`);
  return proof;
}

function boundKey(keyed: KeyedDocument, proof: JsonObject, { methodType }: Binding): PublicKey {
  const kid = String(proof.verificationMethod);
  const found = findKey(keyed, kid, "assertionMethod");
  if (!found.ok) throw unbound(found.detail);
  const authenticating = findKey(keyed, kid, "authentication");
  if (!authenticating.ok) throw unbound(authenticating.detail);
  if (methodType && keyed.keys.find(({ id }) => id === found.id)?.type !== methodType) {
    throw unbound(`${clip(found.id)} is not a ${methodType}.`);
  }
  return found.key;
}

/** The specification asks for multibase, and its SDK writes base64url, which can start with z by chance. */
function verifyProof(document: JsonObject, proof: JsonObject, key: PublicKey, { alg }: Binding): string[] {
  const input = proofInput(document, proof);
  const value = String(proof.proofValue);
  const verifies = (signature: Uint8Array | null): boolean =>
    input !== null && signature?.length === 64 && verifySignature(alg, key, input, signature).ok;
  if (value.startsWith("z") && verifies(fromMultibase(value))) return [];
  if (!verifies(fromBase64url(value))) throw unbound("the proof's signature does not match the document.");
  return ["The proof verifies, but its proofValue is base64url where did:wba asks for z and base58btc."];
}

function unbound(reason: string): InvalidDocument {
  return new InvalidDocument(`The did:wba key binding fails: ${reason}`);
}
