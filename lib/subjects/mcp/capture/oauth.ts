import { setMaxListeners } from "node:events";
import type { Finding } from "@/lib/core/shapes";
import { asString, stringsOf } from "@/lib/json/value";
import type { Target, Visit } from "@/lib/subjects/subject";
import { oauthParameters } from "./challenge";
import { finding } from "./findings";
import { describeIssuer, findIssuerMetadata, issuerFaults } from "./issuer";
import { within } from "./limits";
import { type FindMetadata, type Metadata, metadataFinder, wellKnown, withoutFinalSlash } from "./metadata";
import type { Reply } from "./reply";
import type { McpAuth, OAuthReport } from "./types";

const SUBJECT = "OAuth resource metadata";
const WELL_KNOWN_NAME = "oauth-protected-resource";
const MEMBERS = ["resource", "authorization_servers"];
const MAX_ISSUERS = 3;
/** How long a finished listing waits for the metadata lookup that ran beside it. */
const GRACE_MS = 1000;

type AuthReport = Omit<McpAuth, "required"> & { findings: Finding[] };

/** OAuth discovery, by GET alone. It starts with the check: a server that lists openly may still guard its calls. */
export class AuthDiscovery {
  private readonly ended = new AbortController();
  private readonly find: FindMetadata;
  /** Origins that our own address guard refused to contact, which is no fault of the server's author. */
  private readonly blocked = new Set<string | undefined>();
  private readonly published: Promise<Metadata | undefined>;

  constructor(
    private readonly target: Target,
    private readonly visit: Visit,
  ) {
    const signal = AbortSignal.any([visit.signal, this.ended.signal]);
    setMaxListeners(0, signal);
    this.find = metadataFinder(visit.net, signal, (url) => this.blocked.add(webOrigin(url)));
    this.published = this.findPublished(target.address);
  }

  async afterListing(): Promise<AuthReport> {
    const metadata = await within(GRACE_MS, this.published);
    const oauth = describeResource(metadata, [this.target.address]);
    // An origin's metadata may well be about some other resource of it.
    const applies = metadata && oauth.resourceMatch !== "MISMATCH";
    return {
      wwwAuthenticate: null,
      resourceMetadata: applies ? metadata.url : null,
      oauth: applies ? oauth : null,
      findings: [],
    };
  }

  async afterRefusal({ http }: Reply): Promise<AuthReport> {
    this.visit.progress("Finding out how the server wants a login");
    const { challenge = null, url = this.target.address } = http ?? {};
    const parameters = oauthParameters(challenge ?? "");
    const named = parameters.get("resource_metadata");
    const namedUrl = named ? (URL.parse(named, url)?.href ?? named) : undefined;
    const atNamed = namedUrl ? await this.find([namedUrl], MEMBERS) : undefined;
    const metadata =
      atNamed ?? (await (url === this.target.address ? this.published : this.findPublished(url)));
    const issuers = await this.findIssuers(metadata, url);

    const resource = describeResource(metadata, [url, this.target.address]);
    const scopes = parameters.get("scope")?.match(/\S+/g);
    const oauth = {
      ...resource,
      scopes: scopes ?? (metadata ? resource.scopes : stringsOf(issuers[0]?.[1]?.document.scopes_supported)),
      authorizationServers: issuers.map(([issuer, found]) => describeIssuer(issuer, found)),
    };
    const findings = [
      challenge === null && finding("oauth-challenge-missing", "WWW-Authenticate"),
      !(namedUrl ? atNamed : metadata) &&
        (this.notFetched(namedUrl) ?? finding("oauth-resource-metadata-missing", SUBJECT, "", namedUrl)),
      oauth.resourceMatch === "MISMATCH" &&
        finding("oauth-resource-mismatch", SUBJECT, "/resource", oauth.resource ?? ""),
      metadata !== undefined &&
        issuers.length === 0 &&
        finding("oauth-authorization-server-missing", SUBJECT, "/authorization_servers"),
      ...issuers.flatMap(
        ([issuer, found]) =>
          (found ? undefined : this.notFetched(issuer)) ?? issuerFaults(issuer, found, this.visit.net),
      ),
    ].filter((one) => one !== false);
    return {
      wwwAuthenticate: challenge,
      resourceMetadata: metadata?.url ?? namedUrl ?? null,
      oauth: metadata || scopes || issuers.length > 0 ? oauth : null,
      findings,
    };
  }

  close(): void {
    this.ended.abort();
  }

  private notFetched(url = ""): Finding | undefined {
    const origin = webOrigin(url);
    return origin && this.blocked.has(origin)
      ? finding("oauth-metadata-not-fetched", "OAuth discovery", "", url)
      : undefined;
  }

  private findPublished(endpoint: string): Promise<Metadata | undefined> {
    const url = new URL(endpoint);
    const atRoot = wellKnown(new URL(url.origin), WELL_KNOWN_NAME);
    const holdsSecret = this.target.secrets.some((secret) => url.pathname.includes(secret));
    return this.find(holdsSecret ? [atRoot] : [wellKnown(url, WELL_KNOWN_NAME), atRoot], MEMBERS);
  }

  private async findIssuers(
    resource: Metadata | undefined,
    endpoint: string,
  ): Promise<[string, Metadata | undefined][]> {
    if (resource) {
      const issuers = [...new Set(stringsOf(resource.document.authorization_servers))].slice(0, MAX_ISSUERS);
      return Promise.all(
        issuers.map(async (issuer) => [issuer, await findIssuerMetadata(issuer, this.find)]),
      );
    }
    // Revision 2025-03-26 has no resource metadata: the endpoint's own origin is the issuer.
    const { origin } = new URL(endpoint);
    const found = await findIssuerMetadata(origin, this.find);
    return found ? [[found.document.issuer === `${origin}/` ? `${origin}/` : origin, found]] : [];
  }
}

function webOrigin(url: string): string | undefined {
  return /^https?:/i.test(url) ? URL.parse(url)?.origin : undefined;
}

function describeResource(metadata: Metadata | undefined, endpoints: string[]): OAuthReport {
  const resource = asString(metadata?.document.resource) ?? null;
  return {
    resource,
    resourceMatch: metadata ? matchResource(resource, endpoints) : null,
    scopes: stringsOf(metadata?.document.scopes_supported),
    authorizationServers: [],
  };
}

function matchResource(resource: string | null, endpoints: string[]): OAuthReport["resourceMatch"] {
  const named = URL.parse(resource ?? "");
  if (!named) return "MISMATCH";
  if (endpoints.includes(named.href)) return "EXACT";
  if (named.search !== "") return "MISMATCH";
  const folder = ({ origin, pathname }: URL): string => `${origin}${withoutFinalSlash(pathname)}/`;
  return endpoints.some((endpoint) => folder(new URL(endpoint)).startsWith(folder(named)))
    ? "PARENT"
    : "MISMATCH";
}
