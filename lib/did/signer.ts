import { generateKeyPairSync, sign } from "node:crypto";
import type { Json, JsonObject } from "@/lib/json/value";
import { toBase64url } from "./encoding";
import { ed25519Multibase } from "./keys";

export interface Signer {
  did: string;
  /** The DID URL of its one key. */
  kid: string;
  publicKeyMultibase: string;
  sign(data: Uint8Array): Uint8Array;
  /** A compact JWS. `header` adds to, or replaces, `alg` and `kid`. A string payload is signed as it is. */
  signJws(payload: Json, header?: JsonObject): string;
}

/** A fresh Ed25519 did:key whose private half never leaves this object. */
export function createSigner(): Signer {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const publicKeyMultibase = ed25519Multibase(
    publicKey.export({ type: "spki", format: "der" }).subarray(-32),
  );
  const did = `did:key:${publicKeyMultibase}`;
  const kid = `${did}#${publicKeyMultibase}`;
  const signBytes = (data: Uint8Array): Uint8Array => sign(null, data, privateKey);
  return {
    did,
    kid,
    publicKeyMultibase,
    sign: signBytes,
    signJws(payload, header = {}) {
      const content = typeof payload === "string" ? payload : JSON.stringify(payload);
      const signed = [JSON.stringify({ alg: "EdDSA", kid, ...header }), content].map(toBase64url).join(".");
      return `${signed}.${toBase64url(signBytes(Buffer.from(signed)))}`;
    },
  };
}
