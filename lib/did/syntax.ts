import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";

export interface Did {
  did: string;
  method: string;
  /** What follows the method's name. */
  id: string;
}

const DID = /^did:([a-z\d]+):([\w.:%-]*[\w.-])$/;
const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;

/** Null for anything but a DID: a DID URL, with its path, query or fragment, is not one. */
export function parseDid(text: string): Did | null {
  if (text.length > LIMITS.targetLength || BROKEN_ESCAPE.test(text)) return null;
  const [, method, id] = DID.exec(text) ?? [];
  return method && id ? { did: text, method, id } : null;
}

export function isDid(value: unknown): value is string {
  return typeof value === "string" && parseDid(value) !== null;
}

/** The DID that a DID URL such as a `kid` starts with, or null when it is no DID URL. */
export function didOf(didUrl: string): string | null {
  return parseDid(didUrl.split(/[/?#]/, 1)[0] ?? "")?.did ?? null;
}

/** Expands an id that is relative to a document, such as `#key-1`. */
export function absoluteId(id: string, did: string): string {
  return /^[#?/]/.test(id) ? did + id : id;
}

export function invalidDid(did: string, reason: string): Problem {
  return new Problem("INVALID_DID", `${JSON.stringify(clip(did))} is not a valid DID: ${reason}`);
}
