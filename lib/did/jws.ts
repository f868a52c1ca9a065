import { isUtf8 } from "node:buffer";
import { isProblem } from "@/lib/core/problem";
import { parseStrictJson } from "@/lib/json/parse";
import { asString, isObject, type JsonObject } from "@/lib/json/value";
import { fromBase64url, toBase64url } from "./encoding";
import type { PublicKey } from "./keys";
import { invalid, type OrRefusal, unsupported } from "./refusal";
import { verifySignature } from "./signature";

/** A well-formed signature and its protected header. Nothing about it has been verified. */
export interface DetachedJws {
  header: JsonObject;
  alg: string;
  kid: string | null;
  typ: string | null;
  /** The two segments, as they were received. */
  protected: string;
  signature: string;
}

export interface CompactJws extends DetachedJws {
  /** The middle segment, as it was received. */
  payload: string;
}

export function decodeCompactJws(token: string): OrRefusal<{ jws: CompactJws }> {
  const [header, payload, signature, extra] = token.split(".", 4);
  if (header === undefined || payload === undefined || signature === undefined || extra !== undefined) {
    return invalid("A compact JWS is three base64url segments joined by dots.");
  }
  const decoded = decodeDetachedJws({ protected: header, signature });
  if (!decoded.ok) return decoded;
  if (!fromBase64url(payload)) return invalid(notBase64url("payload"));
  return { ok: true, jws: { ...decoded.jws, payload } };
}

/** Any `alg` decodes, so that it can be shown. `refuseAlgorithm` and verification judge it. */
export function decodeDetachedJws(parts: {
  protected: string;
  signature: string;
}): OrRefusal<{ jws: DetachedJws }> {
  const decoded = decodeObject(parts.protected, "protected header");
  if (!decoded.ok) return decoded;
  const header = decoded.value;
  if (!fromBase64url(parts.signature)) return invalid(notBase64url("signature"));
  if (typeof header.alg !== "string") return invalid("The protected header names no algorithm (alg).");
  const mistyped = ["kid", "typ"].find((name) => typeof (header[name] ?? "") !== "string");
  if (mistyped) return invalid(`The protected header's ${mistyped} is not a string.`);
  const extension = ["crit", "b64"].find((name) => Object.hasOwn(header, name));
  if (extension)
    return unsupported(`The protected header has "${extension}", and no JWS extension is supported.`);
  const [kid, typ] = [asString(header.kid) ?? null, asString(header.typ) ?? null];
  return {
    ok: true,
    jws: { header, alg: header.alg, kid, typ, protected: parts.protected, signature: parts.signature },
  };
}

/** The payload as a JWT's claims. */
export function decodeClaims(jws: CompactJws): OrRefusal<{ claims: JsonObject }> {
  const decoded = decodeObject(jws.payload, "payload");
  return decoded.ok ? { ok: true, claims: decoded.value } : decoded;
}

export function verifyCompactJws(jws: CompactJws, key: PublicKey): OrRefusal<object> {
  const signed = Buffer.from(`${jws.protected}.${jws.payload}`);
  return verifySignature(jws.alg, key, signed, Buffer.from(jws.signature, "base64url"));
}

/** `payload` is the content itself, not yet encoded. */
export function verifyDetachedJws(
  jws: DetachedJws,
  payload: string | Uint8Array,
  key: PublicKey,
): OrRefusal<object> {
  return verifyCompactJws({ ...jws, payload: toBase64url(payload) }, key);
}

export function decodeObject(segment: string, name: string): OrRefusal<{ value: JsonObject }> {
  const bytes = fromBase64url(segment);
  if (!bytes) return invalid(notBase64url(name));
  if (!isUtf8(bytes)) return invalid(`The ${name} is not UTF-8 text.`);
  try {
    const value = parseStrictJson(Buffer.from(bytes).toString(), { what: `The ${name}` });
    return isObject(value) ? { ok: true, value } : invalid(`The ${name} is not a JSON object.`);
  } catch (error) {
    if (isProblem(error)) return invalid(error.message);
    throw error;
  }
}

function notBase64url(name: string): string {
  return `The ${name} is not canonical, unpadded base64url.`;
}
