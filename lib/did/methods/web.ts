import { isIpAddress } from "@/lib/net/address-policy";
import { fetchDocument } from "../fetch";
import type { DidMethod } from "../method";
import { type Did, invalidDid } from "../syntax";

/** The mapping from `host[%3Aport][:path…]` to a URL, which did:wba and did:webvh share. */
export function webLocation({ did, id }: Did, file = "did.json"): URL {
  const [authority = "", ...segments] = id.split(":");
  const host = authority.replace(/%3a/i, ":");
  const origin = /^[\w.-]+(:\d{1,5})?$/.test(host) ? URL.parse(`https://${host}`) : null;
  if (!origin) throw invalidDid(did, "it should name a domain, with any port written as %3A8443.");
  if (isIpAddress(origin.hostname))
    throw invalidDid(did, "the method forbids an IP address. Use a domain name.");
  // Such a segment would let one DID be served from the folder of another.
  if (segments.some((segment) => /^(\.|%2e){0,2}$|%2f|%5c|%00/i.test(segment))) {
    throw invalidDid(did, "a segment of its path is empty, is . or .., or holds a slash.");
  }
  return new URL(`/${segments.join("/") || ".well-known"}/${file}`, origin);
}

export const web: DidMethod = {
  names: ["web"],
  locate: webLocation,
  retrieve: (did, options) => fetchDocument(did.did, webLocation(did), options),
};
