import { getDomain } from "tldts";
import type { NetResponse } from "@/lib/net/types";

/** The origin that was asked, then each that it redirected to. */
export function redirectOrigins(asked: string | URL, { redirects }: NetResponse): string[] {
  return [asked, ...redirects.map(({ location }) => location)].map((url) => new URL(url).origin);
}

/** The first origin on a route that is not its last, setting aside `www.` and an upgrade to HTTPS. */
export function otherOriginIn(route: string[]): string | undefined {
  const bare = (origin: string): string => origin.replace(/^https?:\/\/(www\.)?/, "");
  return route.find((origin) => bare(origin) !== bare(route.at(-1) ?? ""));
}

/** Whether two hosts are under one registered domain. Tenants of a shared host, such as github.io, are not. */
export function isSameSite(a: URL, b: URL): boolean {
  const siteOf = ({ hostname }: URL): string =>
    getDomain(hostname, { allowPrivateDomains: true }) ?? hostname;
  return siteOf(a) === siteOf(b);
}
