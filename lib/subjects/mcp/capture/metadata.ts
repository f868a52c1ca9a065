import { isProblem } from "@/lib/core/problem";
import { parseJson } from "@/lib/json/parse";
import { asObject, type JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";

const TIMEOUT_MS = 5000;

export interface Metadata {
  url: string;
  document: JsonObject;
}

/** The first of `urls` to hold a JSON object with one of `members`. They are asked all at once, by GET alone. */
export type FindMetadata = (urls: string[], members: string[]) => Promise<Metadata | undefined>;

/** It is given no credentials, so none can reach an address that the server chose. */
export function metadataFinder(
  net: Net,
  signal: AbortSignal,
  onBlocked: (url: string) => void,
): FindMetadata {
  async function read(url: string): Promise<JsonObject | undefined> {
    try {
      const response = await net.fetch(url, {
        headers: { accept: "application/json" },
        signal,
        timeoutMs: TIMEOUT_MS,
      });
      if (response.headers.get("content-type")?.includes("event-stream")) return void response.discard();
      // Even a refusal is read to its end, which keeps the connection reusable.
      const text = await response.text();
      return response.ok ? asObject(parseJson(text, { what: "The metadata" })) : undefined;
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (error.code === "EGRESS_BLOCKED") onBlocked(url);
      return undefined;
    }
  }

  return async (urls, members) => {
    for (const [url, reading] of [...new Set(urls)].map((one) => [one, read(one)] as const)) {
      const document = await reading;
      if (document && members.some((member) => member in document)) return { url, document };
    }
    return undefined;
  };
}

/** RFC 8414 and RFC 9728 put the well-known name between the host and the path. */
export function wellKnown({ origin, pathname }: URL, name: string): string {
  return `${origin}/.well-known/${name}${withoutFinalSlash(pathname)}`;
}

export function withoutFinalSlash(text: string): string {
  return text.endsWith("/") ? text.slice(0, -1) : text;
}
