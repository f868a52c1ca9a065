import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { ResolveOptions } from "@/lib/did/method";
import { methodOf, type ResolvedDid, resolveDid } from "@/lib/did/resolve";
import { parseUrlTarget, unwrapTyped } from "@/lib/subjects/url-target";

/** One way of naming an identity. A locator for on-chain accounts would replace `caip10`. */
interface Locator {
  recognises(text: string): boolean;
  /** The canonical form, under which its history is stored. */
  address(text: string): string;
  locate(address: string, options: ResolveOptions): Promise<ResolvedDid>;
}

const did: Locator = {
  recognises: (text) => /^did(:|%3a)/i.test(text),
  address(text) {
    // As copied from an address bar, or from a key's id.
    const decoded = /^did%3a/i.test(text) ? text.replace(/%3a/gi, ":").replaceAll("%25", "%") : text;
    const bare = decoded.split("#", 1)[0] ?? "";
    return checked(bare.replace(/^did:\w+:/i, (prefix) => prefix.toLowerCase()));
  },
  async locate(address, options) {
    const resolution = await resolveDid(address, options);
    if (resolution.ok) return resolution;
    const hint = /^did:(web|wba):[^:%]+:\d{2,5}(:|$)/.test(address) ? PORT_HINT : "";
    throw new Problem(resolution.code, resolution.detail + hint);
  },
};

const PORT_HINT = " If the number after the domain is a port, write %3A before it (%253A within a URL).";

const caip10: Locator = {
  recognises: (text) => /^[-a-z\d]{3,8}:[-\w]{1,32}:[-.%a-zA-Z\d]{1,128}$/.test(text),
  address: (text) => text,
  async locate(account) {
    throw new Problem(
      "CAIP10_HAS_NO_INGRESS",
      `${clip(account)} is a CAIP-10 blockchain account. It can sign in, but it has no DID document, and so no endpoint that a message could go to. Ask its owner for a DID.`,
    );
  },
};

/** Whatever else is typed: a domain, or the URL of a DID document, stands for a did:web. */
const domain: Omit<Locator, "recognises"> = {
  address(text) {
    const url = urlOf(text);
    const path = url.pathname.replace(/(\/\.well-known)?(\/did\.json|\/)?$/, "");
    return checked(`did:web:${encodeURIComponent(url.host)}${path.replaceAll("/", ":")}`);
  },
  locate: did.locate,
};

function urlOf(text: string): URL {
  const isPlausible = /^(https?:\/\/|localhost\b|[^\s/:@]+\.)/i.test(text) && !/[\s?]/.test(text);
  if (!isPlausible)
    throw new Problem("INVALID_DID", "Enter a DID, such as did:web:example.com, or a domain.");
  return new URL(parseUrlTarget(text).address);
}

/** Refuses, before anything is stored or contacted, a DID that its method would refuse. */
function checked(text: string): string {
  const { parsed, method } = methodOf(text);
  if ("derive" in method) method.derive(parsed);
  else method.locate(parsed);
  return text;
}

/** DIDs come first, since did:web:example.com has the shape of a CAIP-10 account too. */
function locatorOf(text: string): typeof domain {
  return [did, caip10].find((locator) => locator.recognises(text)) ?? domain;
}

export function addressOf(input: string): string {
  const text = unwrapTyped(input);
  return locatorOf(text).address(text);
}

export function locate(address: string, options: ResolveOptions): Promise<ResolvedDid> {
  return locatorOf(address).locate(address, options);
}
