import type * as z from "zod";
import { decodeText } from "@/lib/core/decode-text";
import { describeBytes } from "@/lib/core/limits";
import { parseInput } from "@/lib/core/parse-input";
import { Problem } from "@/lib/core/problem";
import { parseStrictJson } from "@/lib/json/parse";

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

export function parseJsonBody(body: string): unknown {
  return parseStrictJson(body, { what: "The request's body", code: "INVALID_REQUEST" });
}

/** For a route that adds its path's parameters to the body. An empty body stands for `{}`. */
export function parseBody<Schema extends z.ZodType>(schema: Schema, body: string): z.output<Schema> {
  return parseInput(schema, body.trim() === "" ? {} : parseJsonBody(body));
}
