import { isProblem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { findKey } from "@/lib/did/document";
import type { KeyOrRefusal } from "@/lib/did/keys";
import type { ResolveOptions } from "@/lib/did/method";
import type { OrRefusal, Refusal } from "@/lib/did/refusal";
import { resolveDid } from "@/lib/did/resolve";
import { didOf } from "@/lib/did/syntax";
import type { JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import { redirectOrigins } from "../origin";
import { keysNamed, readKeySet } from "./key-set";

/** Where a signature's key was looked for, and the keys found under its kid. */
export interface KeyListing {
  source: "did" | "jku" | "supplied";
  id: string | null;
  /** Every origin on the way to the key, the last one serving it. None when no origin vouches for it. */
  route: string[];
  keys: KeyOrRefusal[];
}

/** `unreachable` marks a failure that may be gone by the next check. */
export type KeyLookup = ({ ok: true } & KeyListing) | (Refusal & { unreachable?: boolean });
export type FindKey = (kid: string, jku: string | null) => Promise<KeyLookup>;

type KeyStore = OrRefusal<Omit<KeyListing, "keys"> & { keysNamed(kid: string): KeyOrRefusal[] }>;

/** Each costs a request to a host that the card chose. */
const MAX_KEY_DOCUMENTS = 4;

/** Takes keys from the caller's set and from nowhere else, whatever a signature says. */
export function suppliedKeys(keySet: JsonObject[], now: Date): FindKey {
  return async (kid) => ({
    ok: true,
    source: "supplied",
    id: null,
    route: [],
    keys: keysNamed(keySet, kid, now),
  });
}

/** Takes keys from a DID kid, or else from the jku. Each document is fetched once. */
export function publishedKeys(options: ResolveOptions): FindKey {
  const stores = new Map<string, Promise<KeyStore>>();
  return async (kid, jku) => {
    const did = didOf(kid);
    const address = did ?? jku;
    if (address === null) {
      return unavailable(
        "Its kid is no DID and its protected header has no jku. To verify it, supply the key set.",
      );
    }
    if (did === null && !isFetchable(address, options.net)) {
      return unavailable("Its jku is not an HTTPS URL, so it was not contacted.");
    }
    if (!stores.has(address) && stores.size >= MAX_KEY_DOCUMENTS) {
      return unavailable(
        `Its key was not looked up: a card gets ${MAX_KEY_DOCUMENTS} DIDs or key sets at most.`,
      );
    }
    const opening = stores.get(address) ?? (did ? openDid(did, options) : openKeySet(address, options));
    stores.set(address, opening);
    const store = await opening;
    if (!store.ok) return { ...store, unreachable: store.status === "INDETERMINATE" };
    return { ok: true, source: store.source, id: store.id, route: store.route, keys: store.keysNamed(kid) };
  };
}

export function unavailable(detail: string): Refusal {
  return { ok: false, status: "INDETERMINATE", detail };
}

function isFetchable(jku: string, net: Net): boolean {
  const url = URL.parse(jku);
  return url?.protocol === "https:" || (url?.protocol === "http:" && net.isAllowListed(url));
}

async function openDid(did: string, options: ResolveOptions): Promise<KeyStore> {
  const { net, route } = traced(options.net);
  const resolved = await resolveDid(did, { ...options, net });
  if (!resolved.ok) return { ok: false, status: resolved.status, detail: resolved.detail };
  return {
    ok: true,
    source: "did",
    id: did,
    route: resolved.source === "web" ? route : [],
    keysNamed: (kid) => [findKey(resolved, kid, "assertionMethod")],
  };
}

async function openKeySet(jku: string, options: ResolveOptions): Promise<KeyStore> {
  const { net, route } = traced(options.net);
  const what = `The key set at ${clip(jku)}`;
  try {
    const headers = { accept: "application/jwk-set+json, application/json, */*;q=0.1" };
    const response = await net.fetch(jku, { headers, signal: options.signal });
    if (!response.ok) {
      response.discard();
      return unavailable(`${what} could not be fetched: HTTP ${response.status}.`);
    }
    const keySet = readKeySet(await response.text(), { what });
    return {
      ok: true,
      source: "jku",
      id: jku,
      route,
      keysNamed: (kid) => keysNamed(keySet, kid, options.now()),
    };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return unavailable(`The key could not be fetched. ${error.message}`);
  }
}

/** The same network, noting each origin that answers. */
function traced(inner: Net): { net: Net; route: string[] } {
  const route: string[] = [];
  const net: Net = {
    async fetch(url, request) {
      const response = await inner.fetch(url, request);
      route.push(...redirectOrigins(url, response));
      return response;
    },
    resolveTxt: (name, signal) => inner.resolveTxt(name, signal),
    isAllowListed: (url) => inner.isAllowListed(url),
    close: () => inner.close(),
  };
  return { net, route };
}
