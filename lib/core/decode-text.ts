import { Problem } from "./problem";

/** Strict, since replacing bad bytes would give two different inputs one fingerprint. */
export function decodeText(bytes: Uint8Array, what: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Problem("INVALID_REQUEST", `${what} is not UTF-8 text. Save it as UTF-8 and try again.`, {
      cause,
    });
  }
}
