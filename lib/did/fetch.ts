import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { parseStrictJson } from "@/lib/json/parse";
import { isObject, type JsonObject } from "@/lib/json/value";
import type { NetRequest, NetResponse } from "@/lib/net/types";
import type { ResolveOptions, Retrieved } from "./method";
import { deactivated, saysDeactivated } from "./problem";

interface Fetched {
  text: string;
  /** The requested URL, with the scheme that answered. */
  url: URL;
  servedBy: string;
  warnings: string[];
}

const ACCEPT = "application/did+json, application/did+ld+json, application/json, */*;q=0.1";

/** Fetches one of a DID's files. Any status but success is a problem. */
export async function fetchDidFile(
  did: string,
  location: URL,
  options: ResolveOptions,
  maxBytes?: number,
): Promise<Fetched> {
  const { url, response } = await request(location, options, { headers: { accept: ACCEPT }, maxBytes });
  if (!response.ok) {
    response.discard();
    if (response.status === 410) throw deactivated(did);
    throw response.status === 404
      ? new Problem("NOT_FOUND", `Nothing is published for this DID: ${clip(url.href)} answered 404.`)
      : new Problem(
          "UPSTREAM_UNAVAILABLE",
          `${clip(url.href)} answered with HTTP status ${response.status}.`,
        );
  }
  const servedBy = new URL(response.url).origin;
  const warnings = [
    url.protocol === "http:" && `${url.host} was read over plain HTTP, as it is an allowed host without TLS.`,
    servedBy !== url.origin &&
      `${url.host} redirected to ${servedBy}, which therefore controls this DID too.`,
  ].filter((warning) => warning !== false);
  return { text: await response.text(), url, servedBy, warnings };
}

export async function fetchDocument(did: string, location: URL, options: ResolveOptions): Promise<Retrieved> {
  const { text, url, servedBy, warnings } = await fetchDidFile(did, location, options);
  return {
    document: parseDocument(did, text, url),
    text,
    source: "web",
    url: url.href,
    origin: url.origin,
    servedBy,
    warnings,
  };
}

function parseDocument(did: string, text: string, url: URL): JsonObject {
  const what = `The answer from ${clip(url.href)}`;
  if (text.trimStart().startsWith("<")) {
    throw new Problem("INVALID_DOCUMENT", `${what} is a web page, not a DID document.`);
  }
  const value = parseStrictJson(text, { what });
  if (!isObject(value)) throw new Problem("INVALID_DOCUMENT", `${what} is not a JSON object.`);
  if (saysDeactivated(value)) throw deactivated(did);
  return value;
}

async function request(
  url: URL,
  { net, signal }: ResolveOptions,
  init: NetRequest,
): Promise<{ url: URL; response: NetResponse }> {
  try {
    return { url, response: await net.fetch(url, { ...init, signal }) };
  } catch (error) {
    const plain = new URL(url.href.replace(/^https:/, "http:"));
    if (!speaksNoTls(error, url) || !net.isAllowListed(plain)) throw error;
    return { url: plain, response: await net.fetch(plain, { ...init, signal }) };
  }
}

/** Whether the server has no TLS at all. A bad certificate must never lead to plain HTTP. */
function speaksNoTls(error: unknown, url: URL): boolean {
  if (!(error instanceof Error) || url.protocol !== "https:") return false;
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? "";
  return (
    /WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(code) || (code === "ECONNREFUSED" && url.port === "")
  );
}
