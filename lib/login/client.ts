import type { OAuthClientMetadata } from "@modelcontextprotocol/client";
import { invalidRequest } from "@/lib/core/problem";
import { looksPrivate } from "@/lib/net/address-policy";

/** How long a visitor may stay at the issuer. */
export const SIGN_IN_SECONDS = 900;

const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** How Agentprint describes itself to an issuer, when it registers and in its metadata document. */
export function clientMetadata(redirectUri: string, refreshes: boolean): OAuthClientMetadata {
  return {
    client_name: "Agentprint",
    application_type: LOOPBACK.has(new URL(redirectUri).hostname) ? "native" : "web",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", ...(refreshes ? ["refresh_token"] : [])],
    response_types: ["code"],
    token_endpoint_auth_method: "none",
  };
}

/** Where the service's metadata document is. Undefined if an issuer could not fetch it. */
export function clientMetadataUrl(publicUrl: string): string | undefined {
  const { protocol, hostname } = new URL(publicUrl);
  return protocol === "https:" && !looksPrivate(hostname) ? `${publicUrl}/login/client.json` : undefined;
}

/** The service's callback. It must be where the browser has its cookie, and a local service has several names. */
export function redirectUri(publicUrl: string, browserOrigin = publicUrl): string {
  const [own, asked] = [new URL(publicUrl), URL.parse(browserOrigin)];
  if (asked?.origin === own.origin) return `${publicUrl}/login/callback`;
  if (asked && LOOPBACK.has(own.hostname) && LOOPBACK.has(asked.hostname))
    return `${asked.origin}/login/callback`;
  throw invalidRequest(
    `Signing in works only at ${publicUrl}. If this page's address is the right one, the operator must set AGENTPRINT_PUBLIC_URL to it.`,
  );
}
