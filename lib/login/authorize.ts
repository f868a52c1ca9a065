import { randomBytes } from "node:crypto";
import {
  exchangeAuthorization,
  registerClient,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import type { CheckContext } from "@/lib/check/context";
import { invalidRequest, Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { Net } from "@/lib/net/types";
import { clientMetadata } from "./client";
import type { Discovery } from "./discover";
import { type Grant, issuerSchema, type Login, type OAuthClient } from "./login";
import { oauthRequest } from "./request";
import { OFFLINE_ACCESS } from "./scopes";
import { requestTokens } from "./tokens";

export interface AuthorizationRequest {
  redirectUri: string;
  /** A client that the user registered. */
  client?: OAuthClient;
  /** Where this client's metadata document is published, if it is. */
  clientMetadataUrl?: string;
  scopes?: string[];
  /** Whether to ask for a refresh token. */
  keep: boolean;
}

/** What must be kept, in secret, while the user is at the issuer. */
export interface PendingAuthorization {
  grant: Grant;
  redirectUri: string;
  state: string;
  codeVerifier: string;
}

/** How a client gets its id when the user gives none; null if the user must. */
export function registrationOf(
  { metadata }: Discovery,
  clientMetadataUrl?: string,
): "document" | "dynamic" | null {
  if (metadata.client_id_metadata_document_supported && clientMetadataUrl) return "document";
  return metadata.registration_endpoint ? "dynamic" : null;
}

/** Registers if need be, and makes the URL to send the user to: with PKCE, `state` and the resource indicator. */
export async function beginAuthorization(
  discovery: Discovery,
  request: AuthorizationRequest,
  context: CheckContext,
): Promise<{ url: string; pending: PendingAuthorization }> {
  const { metadata, resource } = discovery;
  const { redirectUri, keep } = request;
  if (!metadata.code_challenge_methods_supported?.includes("S256")) {
    const fault = `${clip(metadata.issuer)} does not offer PKCE with S256, which MCP requires of a login.`;
    throw new Problem("INVALID_DOCUMENT", fault);
  }
  const offline = keep && metadata.scopes_supported?.includes(OFFLINE_ACCESS) ? [OFFLINE_ACCESS] : [];
  const scopes = [...new Set([...(request.scopes ?? discovery.scopes), ...offline])];
  const scope = scopes.join(" ") || undefined;
  const client = request.client ?? (await register(discovery, request, scope, context));
  const state = randomBytes(32).toString("base64url");
  const { authorizationUrl, codeVerifier } = await oauthRequest("Starting the login", context, () =>
    startAuthorization(metadata.issuer, {
      metadata,
      clientInformation: client,
      redirectUrl: redirectUri,
      scope,
      state,
      resource,
    }),
  );
  const issuer = issuerSchema.parse(metadata);
  const grant = { grant: "authorization_code", resource, issuer, client, scopes } as const;
  return { url: authorizationUrl.href, pending: { grant, redirectUri, state, codeVerifier } };
}

async function register(
  discovery: Discovery,
  { redirectUri, clientMetadataUrl = "", keep }: AuthorizationRequest,
  scope: string | undefined,
  context: CheckContext,
): Promise<OAuthClient> {
  const { metadata } = discovery;
  const way = registrationOf(discovery, clientMetadataUrl);
  if (way === "document") return { client_id: clientMetadataUrl };
  if (way === null) {
    throw invalidRequest(
      `${clip(metadata.issuer)} does not let clients register themselves. Register one there with the redirect URI ${redirectUri}, and give its client id.`,
    );
  }
  const refreshes = keep && (metadata.grant_types_supported?.includes("refresh_token") ?? true);
  const wanted = clientMetadata(redirectUri, refreshes);
  // An issuer that has no public clients gives this one a secret.
  const methods = metadata.token_endpoint_auth_methods_supported ?? ["none"];
  wanted.token_endpoint_auth_method = ["none", "client_secret_basic", "client_secret_post"].find((one) =>
    methods.includes(one),
  );
  const { client_id, client_secret, token_endpoint_auth_method } = await oauthRequest(
    `Registering with ${clip(metadata.issuer)}`,
    context,
    (fetchFn) => registerClient(metadata.issuer, { metadata, clientMetadata: wanted, scope, fetchFn }),
  );
  return { client_id, client_secret, token_endpoint_auth_method };
}

/** Exchanges the code in the issuer's answer. The caller has found `pending` by the answer's `state`. */
export async function completeAuthorization(
  { grant, redirectUri, codeVerifier }: PendingAuthorization,
  answer: URLSearchParams,
  net: Net,
): Promise<Login> {
  const { issuer } = grant.issuer;
  const iss = answer.get("iss") ?? undefined;
  try {
    // First, since another issuer's error text is no more to be trusted than its code (RFC 9207).
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: issuer,
      issParameterSupported: grant.issuer.authorization_response_iss_parameter_supported === true,
    });
  } catch {
    throw notSignedIn(`the answer's iss is not ${clip(issuer)}, so it may come from another issuer`);
  }
  const [error, authorizationCode] = [answer.get("error"), answer.get("code")];
  if (error === "access_denied") throw notSignedIn(`access was denied at ${clip(issuer)}`);
  if (error || !authorizationCode) {
    const reason = [error ?? "no code", answer.get("error_description") ?? []].flat().join(": ");
    throw notSignedIn(`${clip(issuer)} answered "${clip(reason, 200)}"`);
  }
  return requestTokens("Exchanging the code", grant, net, (options) =>
    exchangeAuthorization(issuer, { ...options, authorizationCode, iss, codeVerifier, redirectUri }),
  );
}

function notSignedIn(reason: string): Problem {
  return new Problem("AUTH_REQUIRED", `You were not signed in: ${reason}.`);
}
