import { describeBytes } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";

/** A request's body as text, refused as soon as it is known to be past the limit. */
export async function readBody(request: Request, maxBytes: number): Promise<string> {
  const refuse = (): never => {
    throw new Problem(
      "PAYLOAD_TOO_LARGE",
      `The request's body is larger than the limit of ${describeBytes(maxBytes)}.`,
    );
  };
  if (Number(request.headers.get("content-length")) > maxBytes) refuse();
  const parts: Uint8Array[] = [];
  let size = 0;
  // Cancelling would reset the connection before the caller could read the refusal.
  for await (const part of request.body?.values({ preventCancel: true }) ?? []) {
    size += part.length;
    if (size > maxBytes) refuse();
    parts.push(part);
  }
  return decodeText(Buffer.concat(parts), "The request's body");
}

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
