import { Readable } from "node:stream";
import { type Exchange, follow } from "./follow";
import type { Net } from "./types";

/** A network that opens no connection: `answer` plays every host. The pages' examples run on it. */
export function createMemoryNet(
  answer: (request: Request) => Response | Promise<Response>,
  txtRecords: Record<string, string[]> = {},
): Net {
  const exchange: Exchange = async (url, hop) => {
    const { status, headers, body } = await answer(new Request(url, hop));
    const stream = Readable.from(body ?? [], { signal: hop.signal }).on("error", () => {});
    return { status, headers, body: stream, tls: null, release: () => void stream.destroy() };
  };
  return {
    fetch: (url, request) => follow(exchange, url, request),
    resolveTxt: async (name) => txtRecords[name] ?? [],
    isAllowListed: () => false,
    close: async () => {},
  };
}
