import { describe, expect, onTestFinished, test } from "vitest";
import { localContext } from "@/lib/check/local-context";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { startProtectedServer } from "@/testing/login/issuer";
import { listen } from "@/testing/loopback";
import { beginAuthorization } from "./authorize";
import { clientMetadataUrl, redirectUri } from "./client";
import { loginCommand } from "./command";
import { discover } from "./discover";
import { issuerSchema, type Login } from "./login";
import { fewestScopes } from "./scopes";
import { refresh } from "./tokens";

test.each([
  ["files:read files:write", ["other"], ["files:read", "files:write"]],
  [
    undefined,
    ["openid", "email", "offline_access", "repo.read", "repo.write", "org:admin", "mcp"],
    ["openid", "repo.read", "mcp"],
  ],
  [undefined, ["Files.ReadWrite", "*", "two words", "calls"], ["calls"]],
  [undefined, undefined, []],
])("the fewest scopes for the challenge %j and the metadata %j", (challenged, supported, scopes) => {
  expect(fewestScopes(challenged, supported)).toEqual(scopes);
});

test("the command to run is one that a shell reads as meant, and holds no credential", () => {
  expect(loginCommand("https://a.example/$(x)?a&b", ["--scope", "it's"])).toBe(
    `agentprint login 'https://a.example/$(x)?a&b' --scope 'it'\\''s'`,
  );
  expect(loginCommand("https://a.example/mcp?api_key=sk-4f9a1c77e2b0")).not.toContain("4f9a");
});

test("the service's callback is never at an address that a request chose, loopback aside", () => {
  expect(redirectUri("http://127.0.0.1:3000", "http://localhost:8080")).toBe(
    "http://localhost:8080/login/callback",
  );
  for (const origin of ["https://other.example", "http://localhost:3000", "null"])
    expect(() => redirectUri("https://ap.example", origin)).toThrow("works only at https://ap.example");
  expect(["https://ap.internal", "http://ap.example"].map(clientMetadataUrl)).toEqual([undefined, undefined]);
});

describe("a faulty issuer", () => {
  async function issuerWith(members: object, tokenAnswer: [number, unknown] = [500, ""]) {
    const issuer = await listen((request, response) => {
      const [status, body] = request.method === "POST" ? tokenAnswer : [200, metadata];
      response.writeHead(status, { location: `${site.issuer}/token` }).end(JSON.stringify(body));
    });
    const metadata = {
      issuer: issuer.origin,
      authorization_endpoint: `${issuer.origin}/auth`,
      token_endpoint: `${issuer.origin}/token`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      ...members,
    };
    const site = await startProtectedServer();
    site.metadata = { authorization_servers: [issuer.origin] };
    onTestFinished(async () => void (await Promise.all([issuer.close(), site.close()])));
    return { site, metadata, context: await localContext([site.url, site.issuer, issuer.origin], {}) };
  }

  test.each([
    [{ issuer: "https://other.example" }, "names another issuer"],
    [{ code_challenge_methods_supported: undefined }, "PKCE"],
    [{ code_challenge_methods_supported: ["plain"] }, "PKCE"],
    [{ authorization_endpoint: "file:///etc/passwd" }, "not a public HTTPS address"],
    [{ authorization_endpoint: "https://router.lan/reset" }, "not a public HTTPS address"],
    [{ token_endpoint: "http://id.example/token" }, "not a public HTTPS address"],
  ])("with %j starts no login", async (members, message) => {
    const { site, context } = await issuerWith(members);
    const request = { redirectUri: "http://127.0.0.1/callback", client: { client_id: "c" }, keep: false };
    const begun = discover(parseUrlTarget(site.url), context).then((found) =>
      beginAuthorization(found, request, context),
    );
    await expect(begun).rejects.toThrow(message);
  });

  const refreshToken = "rt-5b1e09c47a2d";
  test.each([
    [400, { error: "invalid_grant", error_description: `${refreshToken} is spent` }, "AUTH_REQUIRED"],
    [200, { error: "bad_refresh_token" }, "AUTH_REQUIRED"],
    [503, { error: "invalid_request" }, "UPSTREAM_UNAVAILABLE"],
    [429, "slow down", "UPSTREAM_UNAVAILABLE"],
    [307, "", "UPSTREAM_UNAVAILABLE"],
    [200, { access_token: "a\r\nx: y", token_type: "Bearer" }, "INVALID_DOCUMENT"],
    [200, [refreshToken], "INVALID_DOCUMENT"],
  ])(
    "that answers a refresh with %i %j gives %s, and the token goes nowhere else",
    async (status, body, code) => {
      const { site, metadata, context } = await issuerWith({}, [status, body]);
      const login: Login = {
        grant: "authorization_code",
        resource: site.url,
        issuer: issuerSchema.parse(metadata),
        client: { client_id: "c" },
        scopes: [],
        accessToken: "at-5b1e09c47a2d",
        refreshToken,
        refreshAt: 0,
      };
      await expect(refresh(login, context.net)).rejects.toMatchObject({
        code,
        message: expect.not.stringContaining(refreshToken),
      });
      expect(site.issuerRequests).toEqual([]);
    },
  );
});
