import { looksPrivate } from "@/lib/net/address-policy";
import type { Fault } from "./rules";

const UNENCRYPTED = new Set(["http:", "ws:"]);

/** Judges a URL that the card sends clients to, by its spelling alone: it is neither looked up nor contacted. */
export function* addressFaults(
  located: URL | null,
  { url, pointer }: { url: string; pointer: string },
  cardUrl: URL | null,
): Iterable<Fault> {
  const location = { pointer, value: url };
  if (!located) {
    yield { rule: "not-an-absolute-url", ...location, about: url };
    return;
  }
  if (located.username || located.password)
    yield { rule: "credentials-in-url", ...location, about: located.host };
  // The card itself came from there, so the operator has allowed it.
  if (located.origin === cardUrl?.origin) return;
  if (looksPrivate(located.hostname)) {
    const isPublished = cardUrl !== null && !looksPrivate(cardUrl.hostname);
    yield { rule: isPublished ? "private-address" : "local-address", ...location, about: located.host };
  } else if (UNENCRYPTED.has(located.protocol))
    yield { rule: "unencrypted-address", ...location, about: url };
}

export function webUrl(url: URL | null): URL | null {
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : null;
}
