import {
  ClientCredentialsProvider,
  type FetchLike,
  fetchToken,
  type OAuthTokens,
  refreshAuthorization,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { asString } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import { findIssuerMetadata } from "@/lib/subjects/mcp/capture/issuer";
import { metadataFinder } from "@/lib/subjects/mcp/capture/metadata";
import { type Grant, type Login, type OAuthClient, secretsOf } from "./login";
import { oauthRequest } from "./request";

const REFRESH_EARLY_SECONDS = 60;
const ACCESS_TOKEN = /^[!-~]{1,16384}$/;

interface TokenRequest {
  metadata: Grant["issuer"];
  resource: string;
  clientInformation: OAuthClient;
  addClientAuthentication(headers: Headers, body: URLSearchParams): void;
  fetchFn: FetchLike;
}

/** It has a deadline of its own: cutting it short with the check would lose a token that works only once. */
export async function requestTokens(
  step: string,
  grant: Grant,
  net: Net,
  send: (request: TokenRequest) => Promise<OAuthTokens>,
): Promise<Login> {
  const { issuer, resource, client } = grant;
  const askedAt = Date.now();
  const signal = AbortSignal.timeout(LIMITS.checkMs);
  const name = clip(issuer.issuer);
  const tokens = await oauthRequest(
    `${step} at ${name}`,
    { net, signal, secrets: secretsOf(grant) },
    (fetchFn) =>
      send({
        metadata: issuer,
        resource,
        clientInformation: client,
        addClientAuthentication: (headers, body) => authenticate(grant, headers, body),
        fetchFn,
      }),
  );
  if (!ACCESS_TOKEN.test(tokens.access_token) || /^dpop$/i.test(tokens.token_type))
    throw new Problem("INVALID_DOCUMENT", `${name} issued something other than a bearer token.`);
  const lifetime = tokens.expires_in;
  return {
    ...grant,
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token || undefined,
    refreshAt: lifetime ? askedAt + 1000 * Math.max(lifetime - REFRESH_EARLY_SECONDS, lifetime / 2) : null,
  };
}

/** The client credentials grant: no user and no browser. */
export function requestClientToken(grant: Grant, net: Net): Promise<Login> {
  const { client_id: clientId, client_secret: clientSecret = "" } = grant.client;
  const { issuer } = grant.issuer;
  return requestTokens("Signing in with client credentials", grant, net, (request) => {
    const provider = new ClientCredentialsProvider({ clientId, clientSecret, expectedIssuer: issuer });
    const { addClientAuthentication } = request;
    const scope = grant.scopes.join(" ") || undefined;
    return fetchToken(Object.assign(provider, { addClientAuthentication }), issuer, { ...request, scope });
  });
}

/** Throws `AUTH_REQUIRED` if the login is dead. The old refresh token may be spent, so store the result at once. */
export async function refresh(login: Login, net: Net): Promise<Login> {
  const { grant, refreshToken, issuer } = login;
  if (grant === "client_credentials") return requestClientToken(login, net);
  if (!refreshToken)
    throw new Problem("AUTH_REQUIRED", "The login has ended, and its issuer gave no refresh token.");
  return requestTokens("Refreshing the login", login, net, (request) =>
    refreshAuthorization(issuer.issuer, { ...request, refreshToken }),
  );
}

/** Revokes the tokens (RFC 7009). False if the issuer offers no way to. */
export async function revoke(login: Login, net: Net, timeoutMs: number = LIMITS.checkMs): Promise<boolean> {
  const { issuer } = login.issuer;
  const signal = AbortSignal.timeout(timeoutMs);
  const step = `Revoking the login at ${clip(issuer)}`;
  // The official client has no revocation, and drops this member from OpenID metadata.
  const found = await findIssuerMetadata(
    issuer,
    metadataFinder(net, signal, () => {}),
  );
  if (!found) throw new Problem("UPSTREAM_UNAVAILABLE", `${step} failed: its metadata could not be read.`);
  const endpoint = asString(found.document.revocation_endpoint);
  if (!endpoint) return false;
  const revokeOne = (token_type_hint: string, token: string): Promise<void> =>
    oauthRequest(step, { net, signal, secrets: secretsOf(login) }, async (fetchFn) => {
      const headers = new Headers({ "content-type": "application/x-www-form-urlencoded" });
      const body = new URLSearchParams({ token, token_type_hint });
      authenticate(login, headers, body);
      if (!(await fetchFn(endpoint, { method: "POST", headers, body })).ok) throw new Error("refused");
    });
  if (login.refreshToken) await revokeOne("refresh_token", login.refreshToken);
  await revokeOne("access_token", login.accessToken).catch((error: unknown) => {
    // Many issuers cannot revoke an access token, which soon expires anyway.
    if (!login.refreshToken) throw error;
  });
  return true;
}

/** The official client leaves out the encoding of RFC 6749, 2.3.1, without which a secret with + or % fails. */
function authenticate({ client, issuer }: Grant, headers: Headers, body: URLSearchParams): void {
  const { client_id: id, client_secret: secret = "" } = client;
  const method = selectClientAuthMethod(client, issuer.token_endpoint_auth_methods_supported ?? []);
  if (method === "client_secret_basic") {
    headers.set("authorization", `Basic ${btoa([id, secret].map(encodeURIComponent).join(":"))}`);
    return;
  }
  body.set("client_id", id);
  if (method === "client_secret_post") body.set("client_secret", secret);
}
