import { clip, listSome } from "@/lib/core/wording";
import type { ChainStatus } from "./result";

export const VERDICTS: Record<ChainStatus, string> = {
  VALID: "The chain is valid.",
  INVALID: "The chain is invalid and grants nothing.",
  INDETERMINATE: "The chain could not be fully checked, so it grants nothing.",
  MALFORMED: "The chain is malformed and grants nothing.",
};

export const LIMITATIONS = {
  conduct: "A valid chain does not show that the agent stays within what it was granted.",
  possession: "A valid chain does not show that whoever presents it holds the leaf's key.",
  advisory: "No trusted root was given, so the answer is advisory: anyone can sign a valid chain.",
  at: "The chain was judged at a time that the caller chose. Keys and revocations were still read as they are now.",
  didDocuments: "The caller supplied DID documents, which were used instead of resolving those DIDs.",
  postQuantum: "A post-quantum (ML-DSA-65) signature was not checked. Only the Ed25519 signature was.",
  revocation:
    "Revocation was not checked for every link: an issuer publishes no revocation list and no registry is configured.",
} as const;

const LISTED = 5;

/** Quotes text from a token or a request for a message. */
export function quote(text: string): string {
  return JSON.stringify(clip(text, 120));
}

export function quoteAll(texts: string[]): string {
  return listSome(texts, LISTED, quote);
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace(".000Z", "Z");
}

/** Not `toLowerCase`, which also turns look-alikes such as the Kelvin sign into plain letters. */
export function asciiLowerCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
