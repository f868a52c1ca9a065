import { getDomain } from "tldts";
import { clip } from "@/lib/core/wording";
import type { ResolvedDid } from "@/lib/did/resolve";

/**
 * Why an address is not within the DID's own part of the web, or null when it is. That part is the host that
 * serves its document and the names beneath it or, for a DID with a path, that host but for
 * what could be another DID's folder.
 */
export function outsideReason(address: URL, identity: Pick<ResolvedDid, "origin" | "url">): string | null {
  if (identity.origin === null || identity.url === null) return "No domain serves this DID's document.";
  const home = new URL(".", identity.url);
  const [host, homeHost] = [hostOf(address), hostOf(home)];
  const site = siteOf(host);
  if (host !== homeHost && (site === null || site !== siteOf(homeHost)))
    return `${clip(host)} is not the DID's domain.`;
  if (!speaksForDomain(identity)) {
    return host === homeHost && !mayBeNeighbour(address, home)
      ? null
      : `The DID is published at ${clip(home.href)}, and this address could belong to another user of that domain.`;
  }
  if (host === homeHost || host.endsWith(`.${homeHost}`)) return null;
  return `${clip(host)} is not under ${homeHost}, and names under ${site} can have different owners.`;
}

/** Only a domain's owner can publish under /.well-known. */
export function speaksForDomain({ origin, url }: Pick<ResolvedDid, "origin" | "url">): boolean {
  return origin !== null && url !== null && new URL(url).pathname.startsWith("/.well-known/");
}

function hostOf(url: URL): string {
  return url.hostname.replace(/\.$/, "");
}

/** Tenants of a shared host, such as github.io, each have their own. */
function siteOf(host: string): string | null {
  return getDomain(host, { allowPrivateDomains: true });
}

/** Other DIDs of the host have folders beside this one, or as deep. What lies above them is the host's own. */
function mayBeNeighbour(address: URL, folder: URL): boolean {
  // Some servers undo these before they resolve a "..", and so leave the folder.
  if (/%2f|%5c|%2e|%25|\.\./i.test(address.pathname)) return true;
  const segmentsOf = ({ pathname }: URL): string[] => pathname.split("/").filter(Boolean);
  const [path, home] = [segmentsOf(address), segmentsOf(folder)];
  const parting = path.slice(0, home.length).findIndex((segment, index) => segment !== home[index]);
  if (parting === -1 || path[0] === ".well-known") return false;
  return parting > 0 || path.length > home.length;
}
