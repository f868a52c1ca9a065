import { base58 } from "@scure/base";

/** Base58 takes quadratic time, and no key or signature that is read here comes near this length. */
export const MAX_BASE58_LENGTH = 512;

/** Null unless the text is the canonical encoding of its bytes: no padding, no other alphabet, no spare bits. */
export function fromBase64url(text: string): Uint8Array | null {
  const bytes = Buffer.from(text, "base64url");
  return bytes.toString("base64url") === text ? bytes : null;
}

export function toBase64url(data: string | Uint8Array): string {
  return Buffer.from(data).toString("base64url");
}

export function fromBase58(text: string): Uint8Array | null {
  try {
    return text.length <= MAX_BASE58_LENGTH ? base58.decode(text) : null;
  } catch {
    return null;
  }
}

export function fromMultibase(text: string): Uint8Array | null {
  if (text.startsWith("z")) return fromBase58(text.slice(1));
  return text.startsWith("u") ? fromBase64url(text.slice(1)) : null;
}

export function toMultibase(bytes: Uint8Array): string {
  return `z${base58.encode(bytes)}`;
}
