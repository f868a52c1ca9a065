import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Json } from "./value";

export function sha256Hex(data: string | Uint8Array): string {
  return hash("sha256", data, "hex");
}

/**
 * The RFC 8785 form, or null for a value that has none (a lone surrogate, a number out of range).
 * It recurses, so pass only values whose depth was bounded by `parseJson`.
 */
export function canonicalJson(value: Json): string | null {
  try {
    return canonicalize(value) ?? null;
  } catch {
    return null;
  }
}

export function canonicalSha256(value: Json): string | null {
  const canonical = canonicalJson(value);
  return canonical === null ? null : sha256Hex(canonical);
}
