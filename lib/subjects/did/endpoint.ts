import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { looksPrivate } from "@/lib/net/address-policy";
import { checkFromFaults, faultsOf, rule } from "./rule";
import type { ServiceContext } from "./services/type";

const endpoint = rule("endpoint", "Endpoint");

const ENCRYPTED = ["https:", "wss:"];
const PLAIN = ["http:", "ws:"];

/** The endpoint as an http(s) or ws(s) URL, or null when it is none. */
export function webUrlOf(text: string | null): URL | null {
  // The URL parser would repair "https:example.com", which other clients refuse.
  const url = /^\w+:\/\//.test(text ?? "") ? URL.parse(text ?? "") : null;
  return url && [...ENCRYPTED, ...PLAIN].includes(url.protocol) ? url : null;
}

export function mayContact(url: URL, allowListed: boolean): boolean {
  return !url.username && !url.password && (allowListed || (isEncrypted(url) && !looksPrivate(url.hostname)));
}

export function isWebSocket(url: URL): boolean {
  return url.protocol.startsWith("ws");
}

function isEncrypted(url: URL): boolean {
  return ENCRYPTED.includes(url.protocol);
}

interface EndpointDemands {
  /** It must be an http(s) URL. */
  mustBeWeb?: boolean;
  /** It must be an absolute URI, over an encrypted transport. */
  mustEncrypt?: boolean;
}

export function endpointCheck(
  { entry, allowListed }: ServiceContext,
  { mustBeWeb, mustEncrypt }: EndpointDemands = {},
): Check {
  const url = webUrlOf(entry.endpoint);
  const shown = JSON.stringify(clip(entry.endpoint ?? ""));
  if (entry.endpoint === null) {
    return mustBeWeb || mustEncrypt
      ? endpoint.fail("Its serviceEndpoint holds no URL.")
      : endpoint.skip("It holds data, not an address.");
  }
  if (!URL.canParse(entry.endpoint)) return endpoint.fail(`${shown} is not an absolute URI.`);
  if (mustBeWeb && (!url || isWebSocket(url))) return endpoint.fail(`${shown} is not an http(s) URL.`);
  if (!url) return endpoint.warn(`${shown} is not an HTTPS URL.`);
  const plain = faultsOf(
    !isEncrypted(url) && "It is not HTTPS, so anyone on the way can read and alter its traffic.",
  );
  const exposed = faultsOf(
    looksPrivate(url.hostname) &&
      !allowListed &&
      `${clip(url.hostname)} is private: it leads into the network of whoever follows it.`,
    Boolean(url.username || url.password) && "It publishes a user name or password.",
  );
  const faults =
    mustEncrypt && !allowListed ? { must: plain, should: exposed } : { should: [...plain, ...exposed] };
  const fine = looksPrivate(url.hostname)
    ? "Encrypted, on a private host that this service's operator allows."
    : "Encrypted, on a public host.";
  return checkFromFaults(endpoint, faults, fine);
}
