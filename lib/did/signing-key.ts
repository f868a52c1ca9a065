import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { exportJWK, generateKeyPair } from "jose";
import { invalidRequest } from "@/lib/core/problem";
import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import { ed25519Multibase, keyFromJwk } from "./keys";
import { SIGNING_RELATIONSHIPS } from "./relationships";
import { singleKeyDocument } from "./single-key";
import { didOf } from "./syntax";

/** A private key, with the DID that it signs for. */
export interface SigningKey {
  did: string;
  /** The DID URL of the key. */
  kid: string;
  alg: "EdDSA" | "ES256";
  /** RFC 7638. */
  thumbprint: string;
  publicJwk: Record<string, string>;
  privateKey: KeyObject;
}

/** A fresh Ed25519 private JWK. Its `kid` is a DID URL of `did`, or of the key's own did:key. */
export async function generatePrivateJwk(did?: string): Promise<Record<string, string>> {
  const { privateKey } = await generateKeyPair("EdDSA", { extractable: true });
  const jwk = (await exportJWK(privateKey)) as Record<string, string>;
  const { kid, alg, thumbprint } = readSigningKey(jwk);
  return { ...jwk, alg, kid: did === undefined ? kid : `${did}#${thumbprint}` };
}

/** Reads a private JWK. No message repeats any part of it. */
export function readSigningKey(given: Json): SigningKey {
  const jwk = asObject(given) ?? {};
  if (typeof jwk.d !== "string") {
    throw invalidRequest('The key is not a private JWK: it has no "d". Give the key that keygen wrote.');
  }
  const privateKey = importPrivate(jwk);
  const read = keyFromJwk(createPublicKey(privateKey).export({ format: "jwk" }) as JsonObject);
  if (!read.ok || (read.key.type !== "Ed25519" && read.key.type !== "P-256"))
    throw invalidRequest("The key must be an Ed25519 or a P-256 key.");
  const { type, jwk: publicJwk, thumbprint } = read.key;
  if (publicJwk.x !== jwk.x)
    throw invalidRequest("The key's public and private parts do not belong together.");

  const ownKid = type === "Ed25519" ? didKeyUrl(publicJwk.x ?? "") : didJwkUrl(publicJwk);
  const givenKid = asString(jwk.kid) ?? "";
  const kid = didOf(givenKid) === null ? ownKid : givenKid;
  const alg = type === "Ed25519" ? "EdDSA" : "ES256";
  return { did: didOf(kid) ?? "", kid, alg, thumbprint, publicJwk, privateKey };
}

/** The DID document that publishes the key. */
export function didDocumentOf({ did, kid, publicJwk }: SigningKey): JsonObject {
  const method = { id: kid, type: "JsonWebKey2020", publicKeyJwk: publicJwk };
  return singleKeyDocument(
    did,
    "https://w3id.org/security/suites/jws-2020/v1",
    method,
    SIGNING_RELATIONSHIPS,
  );
}

/** A JWK Set with the key under both of its names: a signature with a `jku` names it by its thumbprint. */
export function keySetOf({ kid, thumbprint, alg, publicJwk }: SigningKey): { keys: JsonObject[] } {
  return { keys: [kid, thumbprint].map((name) => ({ ...publicJwk, kid: name, alg, use: "sig" })) };
}

function importPrivate(jwk: JsonObject): KeyObject {
  try {
    return createPrivateKey({ key: jwk, format: "jwk" });
  } catch {
    throw invalidRequest("The key is not a valid private JWK. It may have been cut short or edited.");
  }
}

function didKeyUrl(x: string): string {
  const multibase = ed25519Multibase(Buffer.from(x, "base64url"));
  return `did:key:${multibase}#${multibase}`;
}

function didJwkUrl(publicJwk: Record<string, string>): string {
  return `did:jwk:${Buffer.from(JSON.stringify(publicJwk)).toString("base64url")}#0`;
}
