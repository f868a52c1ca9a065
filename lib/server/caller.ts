import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { Problem } from "@/lib/core/problem";
import { isIpAddress } from "@/lib/net/address-policy";
import { CLIENT_HEADER, CROSS_SITE_HEADER } from "./bridge";

/** Returns a function that writes who is calling into a request's headers, over whatever the caller put there. */
export function createCallerTagger(
  trustedProxies: string[],
  publicUrl: string,
): (request: IncomingMessage) => void {
  const trusts = proxyAddr.compile(trustedProxies);
  const own = new URL(publicUrl);
  return (request) => {
    const { headers, socket } = request;
    const peer = socket.remoteAddress ?? "";
    if (!trusts(peer, 0))
      for (const name of ["x-forwarded-host", "x-forwarded-proto", "x-forwarded-port"]) delete headers[name];
    headers[CLIENT_HEADER] = clientKey(proxyAddr(request, trusts) ?? "") ?? clientKey(peer) ?? "unknown";
    headers[CROSS_SITE_HEADER] = String(isFromAnotherOrigin(headers, own) || isRebound(headers, own));
    if (isFromAnotherOrigin(headers, own)) protectCookie(request);
  };
}

/** One IPv6 customer holds a whole /64, so that is what counts as a client. */
function clientKey(text: string): string | null {
  const bare = text.replace(/^([\d.]+|\[.*\]):\d+$/, "$1").replace(/^\[|\]$/g, "");
  if (!isIpAddress(bare)) return null;
  const address = ipaddr.process(bare);
  return address.kind() === "ipv4"
    ? address.toString()
    : `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}

/**
 * Another origin's page may link to a page here, which it cannot read. Nothing else that it sends may use
 * the workspace cookie or set one. SameSite alone would trust every subdomain and port of this host.
 */
function protectCookie({ method = "GET", url = "", headers }: IncomingMessage): void {
  if (/^\/(api\/|mcp$)/.test(new URL(url, "http://localhost").pathname)) delete headers.cookie;
  else if (method !== "GET" && method !== "HEAD")
    throw new Problem("CROSS_SITE_REFUSED", "A form on another site cannot be sent here.");
}

function isFromAnotherOrigin(headers: IncomingHttpHeaders, own: URL): boolean {
  const site = headers["sec-fetch-site"];
  if (site === "cross-site" || site === "same-site") return true;
  const from = headers.origin ?? headers.referer;
  if (from === undefined) return false;
  const fromHost = URL.parse(from)?.host ?? "null";
  return fromHost !== own.host && fromHost !== askedUrl(headers, own)?.host;
}

/** A page that rebinds its own DNS name to this address looks same-origin; only that name gives it away. */
function isRebound(headers: IncomingHttpHeaders, own: URL): boolean {
  const name = askedUrl(headers, own)?.hostname;
  return name === undefined || (name.includes(".") && !isIpAddress(name) && name !== own.hostname);
}

function askedUrl({ host }: IncomingHttpHeaders, own: URL): URL | null {
  return URL.parse(`http://${host ?? own.host}`);
}
