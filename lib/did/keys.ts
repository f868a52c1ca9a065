import { createPublicKey, ECDH, hash, type KeyObject } from "node:crypto";
import { ed25519 } from "@noble/curves/ed25519.js";
import { clip } from "@/lib/core/wording";
import { asString, isObject, type Json, type JsonObject, ownMember, stringsOf } from "@/lib/json/value";
import {
  fromBase58,
  fromBase64url,
  fromMultibase,
  MAX_BASE58_LENGTH,
  toBase64url,
  toMultibase,
} from "./encoding";
import { invalid, type OrRefusal, unsupported } from "./refusal";

export type KeyType = "Ed25519" | "X25519" | "P-256" | "P-384" | "secp256k1" | "RSA";

/** A checked public key, as plain data. */
export interface PublicKey {
  type: KeyType;
  /** The members that RFC 7638 hashes, in its order. */
  jwk: Record<string, string>;
  /** RFC 7638: the same for a key however it was encoded. */
  thumbprint: string;
  /** The one algorithm that its JWK allows, if it names one. */
  alg: string | null;
  /** False for a key that is meant for encryption. */
  signs: boolean;
}

export type KeyOrRefusal = OrRefusal<{ key: PublicKey }>;

interface Curve {
  type: KeyType;
  /** The varint of its multicodec code. */
  prefix: [number, number];
  /** Of one coordinate. */
  bytes: number;
  /** OpenSSL's name, for a curve whose points have two coordinates. */
  openssl?: string;
}

const ED25519: Curve = { type: "Ed25519", prefix: [0xed, 0x01], bytes: 32 };
const X25519: Curve = { type: "X25519", prefix: [0xec, 0x01], bytes: 32 };
const SECP256K1: Curve = { type: "secp256k1", prefix: [0xe7, 0x01], bytes: 32, openssl: "secp256k1" };
const P256: Curve = { type: "P-256", prefix: [0x80, 0x24], bytes: 32, openssl: "prime256v1" };
const P384: Curve = { type: "P-384", prefix: [0x81, 0x24], bytes: 48, openssl: "secp384r1" };
const CURVES = [ED25519, X25519, SECP256K1, P256, P384];

/** In hex, the rest of multicodec's public keys: 0xe8 to 0xef, 0x1200 to 0x127f, and JWKs. */
const OTHER_KEY_PREFIX = /^(e[89a-f]01|[89a-f].24|d1d603)/;

/** The types of verification method that name a curve, and so may hold a key without a prefix. */
const CURVE_OF_METHOD: Record<string, Curve> = {
  Ed25519VerificationKey2018: ED25519,
  Ed25519VerificationKey2020: ED25519,
  X25519KeyAgreementKey2019: X25519,
  X25519KeyAgreementKey2020: X25519,
  EcdsaSecp256k1VerificationKey2019: SECP256K1,
  EcdsaSecp256r1VerificationKey2019: P256,
};

const PRIVATE_MEMBERS = ["d", "p", "q", "dp", "dq", "qi", "oth", "k", "priv"];
const KEY_MEMBERS = ["publicKeyJwk", "publicKeyMultibase", "publicKeyBase58"];
const PRIVATE_KEY_MEMBER = /^(private|secret)Key[A-Z]/;
const RSA_BITS = { min: 2048, max: 8192 };

/** Reads a JWK from a key set or a DID document. */
export function keyFromJwk(jwk: Json | undefined): KeyOrRefusal {
  if (!isObject(jwk)) return invalid("The JWK is not a JSON object.");
  const secret = PRIVATE_MEMBERS.find((name) => Object.hasOwn(jwk, name));
  if (secret)
    return invalid(`The JWK publishes private key material ("${secret}"), so anyone can sign with it.`);
  const read = jwk.kty === "RSA" ? rsaKey(jwk) : curveKey(jwk);
  if (!read.ok) return read;
  const mayVerify = jwk.key_ops === undefined || stringsOf(jwk.key_ops).includes("verify");
  const signs = read.key.signs && mayVerify && (jwk.use === undefined || jwk.use === "sig");
  return { ok: true, key: { ...read.key, alg: asString(jwk.alg) ?? null, signs } };
}

/** Reads a multicodec-prefixed key, as in did:key. */
export function keyFromMultibase(text: string): KeyOrRefusal {
  if (text.length > MAX_BASE58_LENGTH) return unsupported("The key is longer than any of a supported type.");
  const bytes = fromMultibase(text);
  if (!bytes) return invalid("The key is not in base58btc (z…) or base64url (u…) multibase form.");
  const curve = CURVES.find(({ prefix }) => prefix[0] === bytes[0] && prefix[1] === bytes[1]);
  if (curve) return keyFromBytes(curve, bytes.subarray(2));
  return OTHER_KEY_PREFIX.test(Buffer.from(bytes).toString("hex"))
    ? unsupported("The key's multicodec prefix names no supported type of key.")
    : invalid("The key does not start with the multicodec prefix of a public key. It may be cut short.");
}

/** Reads the key of a DID document's verification method, in any of its three encodings. */
export function keyFromMethod(method: JsonObject): KeyOrRefusal {
  const secret = Object.keys(method).find((name) => PRIVATE_KEY_MEMBER.test(name) && method[name]);
  if (secret)
    return invalid(`It publishes its private key (${clip(secret, 40)}), so anyone can sign with it.`);
  const members = KEY_MEMBERS.filter((name) => method[name] !== undefined && method[name] !== null);
  if (members.length > 1) return invalid(`It holds more than one key: ${members.join(" and ")}.`);
  if (members.length === 0) return unsupported(`It has none of ${KEY_MEMBERS.join(", ")}.`);
  const type = asString(method.type) ?? "";
  const curve = ownMember(CURVE_OF_METHOD, type);
  const read = members[0] === "publicKeyJwk" ? keyFromJwk(method.publicKeyJwk) : encodedKey(method, curve);
  if (read.ok && curve && read.key.type !== curve.type) {
    return invalid(`Its type is ${type}, but it holds a ${read.key.type} key.`);
  }
  return read;
}

function encodedKey(method: JsonObject, curve: Curve | undefined): KeyOrRefusal {
  const multibase = asString(method.publicKeyMultibase);
  if (!curve) {
    const isMultikey = multibase !== undefined && (method.type === "Multikey" || method.type === undefined);
    if (!isMultikey) return unsupported("Keys of its type are not supported.");
    // No prefixed key is this short, and IDProva writes Ed25519 keys bare.
    const bare = fromMultibase(multibase);
    return bare?.length === ED25519.bytes ? keyFromBytes(ED25519, bare) : keyFromMultibase(multibase);
  }
  const bytes = multibase ? fromMultibase(multibase) : fromBase58(asString(method.publicKeyBase58) ?? "");
  if (!bytes) return invalid("Its key is not valid base58.");
  // IDProva leaves the prefix out, and a bare key can begin like one, so only the length tells.
  const prefixed = bytes.length === 2 + curve.bytes + (curve.openssl ? 1 : 0);
  return prefixed ? keyFromMultibase(toMultibase(bytes)) : keyFromBytes(curve, bytes);
}

function keyFromBytes(curve: Curve, bytes: Uint8Array): KeyOrRefusal {
  if (!curve.openssl) return curveKey({ kty: "OKP", crv: curve.type, x: toBase64url(bytes) });
  try {
    const point = ECDH.convertKey(bytes, curve.openssl, undefined, undefined, "uncompressed") as Buffer;
    const [x, y] = [point.subarray(1, 1 + curve.bytes), point.subarray(1 + curve.bytes)];
    return curveKey({ kty: "EC", crv: curve.type, x: toBase64url(x), y: toBase64url(y) });
  } catch {
    return invalid(`The key is not a point on ${curve.type}.`);
  }
}

function curveKey(jwk: JsonObject): KeyOrRefusal {
  const curve = CURVES.find(({ type, openssl }) => type === jwk.crv && jwk.kty === (openssl ? "EC" : "OKP"));
  if (!curve) {
    const named = [jwk.kty, jwk.crv].filter((part) => typeof part === "string").join(" ");
    return named
      ? unsupported(`Keys of type ${clip(named, 40)} are not supported.`)
      : invalid("The JWK has no kty.");
  }
  const members: Record<string, string> = { crv: curve.type, kty: curve.openssl ? "EC" : "OKP" };
  for (const name of curve.openssl ? ["x", "y"] : ["x"]) {
    const bytes = memberBytes(jwk, name);
    if (bytes?.length !== curve.bytes)
      return invalid(`The ${curve.type} key is not ${curve.bytes} bytes long.`);
    if (curve === ED25519 && !isSoundEd25519(bytes)) {
      return invalid(
        "The Ed25519 key is off the curve or of small order, which lets anyone forge its signatures.",
      );
    }
    members[name] = toBase64url(bytes);
  }
  return imported(curve.type, members);
}

function rsaKey(jwk: JsonObject): KeyOrRefusal {
  const [n, e] = ["n", "e"].map((name) => {
    const bytes = memberBytes(jwk, name);
    // Some libraries write the sign byte of a big integer.
    return bytes?.[0] === 0 ? bytes.subarray(1) : bytes;
  });
  if (!n?.length || !e?.length) return invalid("The RSA key lacks a base64url n or e.");
  const bits = n.length * 8 - (Math.clz32(n[0] ?? 0) - 24);
  if (bits < RSA_BITS.min) return invalid(`The RSA key has ${bits} bits, and ${RSA_BITS.min} are required.`);
  if (bits > RSA_BITS.max || e.length > 4) return unsupported("The RSA key is larger than any in use.");
  const exponent = Buffer.from(e).readUIntBE(0, e.length);
  if (exponent < 3 || exponent % 2 === 0)
    return invalid(`The RSA key's exponent, ${exponent}, is not a valid one.`);
  return imported("RSA", { e: toBase64url(e), kty: "RSA", n: toBase64url(n) });
}

/** Padding is forgiven here, as key sets in use have it and it cannot change the key. */
function memberBytes(jwk: JsonObject, name: string): Uint8Array | null {
  return fromBase64url((asString(jwk[name]) ?? "").replace(/==?$/, ""));
}

function isSoundEd25519(bytes: Uint8Array): boolean {
  try {
    return !ed25519.Point.fromBytes(bytes).isSmallOrder();
  } catch {
    return false;
  }
}

function imported(type: KeyType, jwk: Record<string, string>): KeyOrRefusal {
  const thumbprint = hash("sha256", JSON.stringify(jwk), "base64url");
  const key = { type, jwk, thumbprint, alg: null, signs: type !== "X25519" };
  try {
    keyObjectOf(key);
    return { ok: true, key };
  } catch {
    return invalid(`The key is not a valid ${type} key.`);
  }
}

export function keyObjectOf(key: PublicKey): KeyObject {
  return createPublicKey({ key: key.jwk, format: "jwk" });
}

export function ed25519Multibase(publicKey: Uint8Array): string {
  return toMultibase(Uint8Array.of(...ED25519.prefix, ...publicKey));
}
