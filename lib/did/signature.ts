import { constants, type SigningOptions, verify } from "node:crypto";
import { clip } from "@/lib/core/wording";
import { ownMember } from "@/lib/json/value";
import { type KeyType, keyObjectOf, type PublicKey } from "./keys";
import { invalid, type OrRefusal, type Refusal, unsupported } from "./refusal";

interface Algorithm {
  keyType: KeyType;
  digest: string | null;
  options?: SigningOptions;
}

const EDDSA: Algorithm = { keyType: "Ed25519", digest: null };
/** Either value of S verifies: JOSE does not ask for the low one, even on secp256k1. */
const R_THEN_S: SigningOptions = { dsaEncoding: "ieee-p1363" };
const PSS = { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength: constants.RSA_PSS_SALTLEN_DIGEST };

const ALGORITHMS: Record<string, Algorithm> = {
  EdDSA: EDDSA,
  Ed25519: EDDSA,
  ES256: { keyType: "P-256", digest: "sha256", options: R_THEN_S },
  ES384: { keyType: "P-384", digest: "sha384", options: R_THEN_S },
  ES256K: { keyType: "secp256k1", digest: "sha256", options: R_THEN_S },
  RS256: { keyType: "RSA", digest: "sha256" },
  PS256: { keyType: "RSA", digest: "sha256", options: PSS },
};

/** Null for an algorithm that can be verified. Ask before fetching a key. */
export function refuseAlgorithm(alg: string): Refusal | null {
  return ownMember(ALGORITHMS, alg) ? null : refusalOf(alg);
}

function refusalOf(alg: string): Refusal {
  if (alg.toLowerCase() === "none") return invalid('The algorithm is "none": nothing was signed.');
  if (/^HS\d{3}$/i.test(alg)) {
    return invalid(`${alg} is an HMAC, which shows nothing about who signed to anyone without the secret.`);
  }
  const known = Object.keys(ALGORITHMS).join(", ");
  return unsupported(`The algorithm ${JSON.stringify(clip(alg, 40))} is not supported. These are: ${known}.`);
}

/** Synchronous, unlike WebCrypto, so that analysis can call it. */
export function verifySignature(
  alg: string,
  key: PublicKey,
  data: Uint8Array,
  signature: Uint8Array,
): OrRefusal<object> {
  const algorithm = ownMember(ALGORITHMS, alg);
  if (!algorithm) return refusalOf(alg);
  if (algorithm.keyType !== key.type) return invalid(`${alg} cannot be used with this ${key.type} key.`);
  if (!key.signs) return invalid("The key is not meant for signatures: see its use or key_ops.");
  if (key.alg !== null && ownMember(ALGORITHMS, key.alg) !== algorithm) {
    return invalid(`The key is restricted to ${clip(key.alg, 40)}, but the signature uses ${alg}.`);
  }
  const matches = verify(algorithm.digest, data, { key: keyObjectOf(key), ...algorithm.options }, signature);
  return matches ? { ok: true } : invalid("The signature does not match the content and the key.");
}
