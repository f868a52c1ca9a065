import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  type OAuthProtectedResourceMetadata,
} from "@modelcontextprotocol/client";
import type { CheckContext } from "@/lib/check/context";
import { invalidRequest, Problem } from "@/lib/core/problem";
import { withoutSecrets } from "@/lib/core/secrets";
import { clip } from "@/lib/core/wording";
import { looksPrivate } from "@/lib/net/address-policy";
import { blocked } from "@/lib/net/problem";
import type { Net } from "@/lib/net/types";
import { oauthParameters } from "@/lib/subjects/mcp/capture/challenge";
import { captureHttp } from "@/lib/subjects/mcp/capture/http";
import { withoutFinalSlash } from "@/lib/subjects/mcp/capture/metadata";
import type { Target } from "@/lib/subjects/subject";
import { oauthRequest } from "./request";
import { fewestScopes } from "./scopes";

/** How to sign in to one server. */
export interface Discovery {
  resource: string;
  metadata: AuthorizationServerMetadata;
  scopes: string[];
}

/**
 * Finds the server's issuer and the scopes to ask for. It sends no credential and registers nothing.
 *
 * @param expectedIssuer The issuer that the user chose or was shown. The server must still name it.
 */
export function discover(target: Target, context: CheckContext, expectedIssuer?: string): Promise<Discovery> {
  return find(target, context, expectedIssuer).catch((error: unknown) => {
    throw withoutSecrets(error, target.secrets);
  });
}

async function find(target: Target, context: CheckContext, expectedIssuer?: string): Promise<Discovery> {
  // A whole capture, since some servers ask for a login only when a list is requested.
  const { auth } = await captureHttp(target, { ...context, follow: () => Promise.reject() });
  const server = new URL(target.address);
  const published = auth.resourceMetadata
    ? await resourceMetadata(server, auth.resourceMetadata, context)
    : undefined;
  // Revision 2025-03-26 has no resource metadata: the server's own origin is the issuer.
  const issuer = chooseIssuer(published?.authorization_servers ?? [`${server.origin}/`], expectedIssuer);
  const metadata = await oauthRequest(`Reading the metadata of ${clip(issuer)}`, context, (fetchFn) =>
    discoverAuthorizationServerMetadata(issuer, { fetchFn }),
  );
  if (!metadata) {
    if (published) throw new Problem("INVALID_DOCUMENT", `The issuer ${clip(issuer)} publishes no metadata.`);
    throw invalidRequest(
      auth.required
        ? `${server.host} offers no OAuth login. Give its token in an Authorization header instead.`
        : `${server.host} lists its tools without a login, and offers none.`,
    );
  }
  assertPublic(metadata.authorization_endpoint, context.net);
  assertPublic(metadata.token_endpoint, context.net);
  const challenged = oauthParameters(auth.wwwAuthenticate ?? "").get("scope");
  return {
    resource: published?.resource ?? server.origin + withoutFinalSlash(server.pathname),
    metadata,
    scopes: fewestScopes(challenged, published?.scopes_supported),
  };
}

async function resourceMetadata(
  server: URL,
  resourceMetadataUrl: string,
  context: CheckContext,
): Promise<OAuthProtectedResourceMetadata> {
  const published = await oauthRequest(`Reading the OAuth metadata of ${server.host}`, context, (fetchFn) =>
    discoverOAuthProtectedResourceMetadata(server, { resourceMetadataUrl }, fetchFn),
  );
  // Otherwise a server could name another's resource, and be handed a token that works there.
  if (checkResourceAllowed({ requestedResource: server, configuredResource: published.resource }))
    return published;
  throw new Problem(
    "INVALID_DOCUMENT",
    `${server.host} asks for a token that is meant for ${clip(published.resource)}, so no login was started. If that is the server you mean, use its URL.`,
  );
}

function chooseIssuer(named: string[], expected: string | undefined): string {
  const issuer = named.find((one) => !expected || withoutFinalSlash(one) === withoutFinalSlash(expected));
  if (issuer) return issuer;
  const found = named.length > 0 ? `the issuer ${clip(named.join(", "))}` : "no issuer";
  const instead = expected ? `, not ${clip(expected)}` : "";
  throw new Problem("INVALID_DOCUMENT", `The server names ${found}${instead}, so no login was started.`);
}

/** The user's browser goes to the authorization endpoint, where the guarded network cannot judge it. */
function assertPublic(endpoint: string, net: Net): void {
  const { protocol, hostname } = new URL(endpoint);
  const isListed = /^https?:$/.test(protocol) && net.isAllowListed(endpoint);
  if (!isListed && (protocol !== "https:" || looksPrivate(hostname)))
    throw blocked(`The issuer's endpoint ${clip(endpoint)} is not a public HTTPS address.`);
}
