import type { RequestListener } from "node:http";
import { exportJWK, generateKeyPair } from "jose";
import Provider, { type Configuration, errors } from "oidc-provider";
import { listen } from "../loopback";
import { startSdkServer } from "../mcp/sdk-servers";

const SCOPES = ["notes:read", "notes:write"];
const DAY = 86_400;
/** The secret has characters that HTTP Basic must encode. */
export const CI_CLIENT = { id: "ci", secret: "c1-s3cret+/%41=of-the-pipeline" };
/** A public client that was registered by hand, for any loopback port. */
export const REGISTERED_CLIENT = "registered-by-hand";

const signingKey = generateKeyPair("RS256", { extractable: true }).then(({ privateKey }) =>
  exportJWK(privateKey),
);

/**
 * `oidc-provider` in front of an official-SDK server, each on a loopback port of its own. Refresh tokens
 * work once, and a second use revokes the whole login. The server takes only tokens that were issued for it.
 */
export async function startProtectedServer({
  registration = true,
  features = {} as Configuration["features"],
  fetch = undefined as Configuration["fetch"],
} = {}) {
  let handleIssuer: RequestListener;
  const issuer = await listen((request, response) => handleIssuer(request, response));
  const state = {
    accessTokenSeconds: 3600,
    /** Overrides members of the server's resource metadata. */
    metadata: {} as object,
    issuerIsDown: false,
    /** The path of each request to the issuer, and the type of each grant that it made. */
    issuerRequests: [] as string[],
    grants: [] as string[],
    /** Every token that was issued, and every token that the server was sent. */
    issued: [] as string[],
    received: [] as string[],
  };
  const grantIds = new Set<string>();
  const server = await startSdkServer({
    async authorize(request, response) {
      if (request.url?.startsWith("/.well-known/oauth-protected-resource")) {
        const metadata = {
          resource: server.url,
          authorization_servers: [issuer.origin],
          scopes_supported: SCOPES,
        };
        response
          .setHeader("content-type", "application/json")
          .end(JSON.stringify({ ...metadata, ...state.metadata }));
        return false;
      }
      const sent = request.headers.authorization?.replace(/^Bearer /, "") ?? "";
      if (sent) state.received.push(sent);
      const token = (await provider.AccessToken.find(sent)) ?? (await provider.ClientCredentials.find(sent));
      if (token?.aud === server.url && token.scopes.has("notes:read")) return true;
      if (token?.aud === server.url) {
        const lacking = 'Bearer error="insufficient_scope", scope="notes:read"';
        response.writeHead(403, { "www-authenticate": lacking }).end();
        return false;
      }
      const challenge = `Bearer resource_metadata="${server.origin}/.well-known/oauth-protected-resource/mcp"`;
      response.writeHead(401, { "www-authenticate": challenge }).end();
      return false;
    },
  });

  const provider = new Provider(issuer.origin, {
    jwks: { keys: [await signingKey] },
    cookies: { keys: ["only for tests"] },
    scopes: ["openid", "offline_access", ...SCOPES],
    clients: [
      {
        client_id: CI_CLIENT.id,
        client_secret: CI_CLIENT.secret,
        grant_types: ["client_credentials"],
        response_types: [],
      },
      {
        client_id: REGISTERED_CLIENT,
        application_type: "native",
        token_endpoint_auth_method: "none",
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: [
          "http://127.0.0.1/callback",
          "http://127.0.0.1/login/callback",
          "http://localhost/login/callback",
        ],
      },
    ],
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: registration },
      revocation: { enabled: true, allowedPolicy: (_, client, token) => client.clientId === token.clientId },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo(_, resource) {
          if (resource !== server.url) throw new errors.InvalidTarget();
          return { scope: SCOPES.join(" "), audience: resource };
        },
      },
      ...features,
    },
    ...(fetch && { fetch }),
    rotateRefreshToken: true,
    ttl: {
      AccessToken: () => state.accessTokenSeconds,
      ClientCredentials: () => state.accessTokenSeconds,
      Grant: DAY,
      Interaction: DAY,
      RefreshToken: DAY,
      Session: DAY,
    },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    renderError: (context, out) => void Object.assign(context, { body: out }),
  });
  provider.on("grant.success", ({ oidc, body }) => {
    const { access_token, refresh_token } = body as Record<string, string>;
    state.grants.push(String(oidc.params?.grant_type));
    state.issued.push(...[access_token, refresh_token].flatMap((token) => token ?? []));
  });

  const consent: RequestListener = async (request, response) => {
    const { uid, params } = await provider.interactionDetails(request, response);
    if (request.url?.endsWith("/deny"))
      return provider.interactionFinished(request, response, { error: "access_denied" });
    if (!request.url?.endsWith("/allow")) {
      const links = `<a href="${uid}/allow">Allow</a> <a href="${uid}/deny">Deny</a>`;
      return void response.setHeader("content-type", "text/html").end(`<p>${params.scope}</p>${links}`);
    }
    const grant = new provider.Grant({ accountId: "user", clientId: String(params.client_id) });
    grant.addOIDCScope(String(params.scope));
    grant.addResourceScope(String(params.resource), String(params.scope));
    const grantId = await grant.save();
    grantIds.add(grantId);
    await provider.interactionFinished(request, response, {
      login: { accountId: "user" },
      consent: { grantId },
    });
  };
  const callback = provider.callback();
  handleIssuer = (request, response) => {
    state.issuerRequests.push(request.url ?? "");
    if (state.issuerIsDown) response.writeHead(503).end();
    else (request.url?.startsWith("/interaction/") ? consent : callback)(request, response);
  };

  async function expireAccessTokens() {
    for (const token of state.issued) {
      await (await provider.AccessToken.find(token))?.destroy();
      await (await provider.ClientCredentials.find(token))?.destroy();
    }
  }

  return Object.assign(state, {
    server,
    url: server.url,
    issuer: issuer.origin,
    issuerHost: new URL(issuer.origin).host,
    expireAccessTokens,
    /** As when the user withdraws access in their account. */
    async withdrawAccess() {
      for (const id of grantIds) await (await provider.Grant.find(id))?.destroy();
      await expireAccessTokens();
    },
    async liveTokens() {
      const found = state.issued.map(
        async (token) => (await provider.AccessToken.find(token)) ?? provider.RefreshToken.find(token),
      );
      return (await Promise.all(found)).filter(Boolean).length;
    },
    close: async () => void (await Promise.all([server.close(), issuer.close()])),
  });
}

export type ProtectedServer = Awaited<ReturnType<typeof startProtectedServer>>;

/** Plays the user at the issuer. Resolves to the URL that the issuer sends them back to, without opening it. */
export async function answerAtIssuer(authorizationUrl: string, choice: "allow" | "deny" = "allow") {
  const cookies = new Map<string, string>();
  let url = new URL(authorizationUrl);
  for (const { origin } = url; url.origin === origin; ) {
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    if (response.status >= 400) throw new Error(await response.text());
    url = new URL(response.headers.get("location") ?? `${url.href}/${choice}`, url);
  }
  return url;
}
