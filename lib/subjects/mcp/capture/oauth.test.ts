import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  captureAt,
  captureScripted,
  rulesIn,
  type Script,
  scriptedServer,
} from "@/testing/mcp/scripted-server";
import { oauthParameters } from "./challenge";

const RESOURCE = "GET /.well-known/oauth-protected-resource";
const ISSUER = "GET /.well-known/oauth-authorization-server";

function resourceDocument(change = (_origin: string) => ({})): Script[string] {
  return ({ send, origin }) =>
    send(200, {
      resource: `${origin}/mcp`,
      authorization_servers: [`${origin}/as`],
      scopes_supported: ["all"],
      ...change(origin),
    });
}

function issuerDocument(change = (_origin: string) => ({})): Script[string] {
  return ({ send, origin }) =>
    send(200, {
      issuer: `${origin}/as`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      client_id_metadata_document_supported: true,
      code_challenge_methods_supported: ["S256"],
      ...change(origin),
    });
}

function locked(documents: Script, challenge = "Bearer"): Script {
  return {
    "*": (turn) =>
      turn.body
        ? turn.send(401, "", { "www-authenticate": challenge })
        : turn.send(200, "<!doctype html>", { "content-type": "text/html" }),
    ...documents,
  };
}

const SOUND = { [`${RESOURCE}/mcp`]: resourceDocument(), [`${ISSUER}/as`]: issuerDocument() };

describe("behind a login", () => {
  it("walks from the challenge to the issuer, by GET and without credentials", async () => {
    const challenge = 'Basic scope="no", Bearer resource_metadata="/meta", scope="read write"';
    const server = await scriptedServer(
      locked({ "GET /meta": resourceDocument(), [`${ISSUER}/as`]: issuerDocument() }, challenge),
    );
    const capture = await server.capture({ credentials: { authorization: "Bearer stale" } });
    expect(capture.findings).toEqual([]);
    expect(capture.auth).toEqual({
      required: true,
      wwwAuthenticate: challenge,
      resourceMetadata: `${server.origin}/meta`,
      oauth: {
        resource: server.url,
        resourceMatch: "EXACT",
        scopes: ["read", "write"],
        authorizationServers: [
          {
            issuer: `${server.origin}/as`,
            metadataUrl: `${server.origin}/.well-known/oauth-authorization-server/as`,
            issuerMatch: "EXACT",
            authorizationEndpoint: null,
            tokenEndpoint: `${server.origin}/token`,
            pkce: "S256",
            registration: ["CLIENT_ID_METADATA_DOCUMENT", "DYNAMIC"],
          },
        ],
      },
    });
    for (const { path, method, headers } of server.turns.filter(({ path }) => path !== "/mcp")) {
      expect([method, headers.authorization]).toEqual([`GET ${path}`, undefined]);
    }
  });

  it.each(["GET /.well-known/openid-configuration/as", "GET /as/.well-known/openid-configuration"])(
    "passes over web pages, on to the root and to %s",
    async (place) => {
      const capture = await captureScripted(
        locked({
          [RESOURCE]: resourceDocument((origin) => ({ resource: origin })),
          [place]: issuerDocument(),
        }),
      );
      expect(capture).toMatchObject({
        findings: [],
        auth: { oauth: { resourceMatch: "PARENT", scopes: ["all"] } },
      });
    },
  );

  it.each<[string, (origin: string) => object]>([
    ["oauth-issuer-trailing-slash", (origin) => ({ issuer: `${origin}/as/` })],
    ["oauth-issuer-mismatch", (origin) => ({ issuer: `${origin}/other` })],
    ["oauth-pkce-missing", () => ({ code_challenge_methods_supported: undefined })],
    ["oauth-pkce-missing", () => ({ code_challenge_methods_supported: ["plain"] })],
    ["oauth-endpoint-insecure", () => ({ token_endpoint: "http://example.com/token" })],
  ])("finds %s", async (rule, change) => {
    expect(
      rulesIn(await captureScripted(locked({ ...SOUND, [`${ISSUER}/as`]: issuerDocument(change) }))),
    ).toEqual([rule]);
  });

  it.each<[string, (origin: string) => object]>([
    ["oauth-resource-mismatch", (origin) => ({ resource: `${origin}/mc` })],
    ["oauth-resource-mismatch", () => ({ resource: "https://example.com/mcp" })],
    ["oauth-authorization-server-missing", () => ({ authorization_servers: [] })],
    ["oauth-issuer-metadata-missing", (origin) => ({ authorization_servers: [`${origin}/none`] })],
    ["oauth-issuer-metadata-missing", () => ({ authorization_servers: ["not a URL"] })],
  ])("finds %s", async (rule, change) => {
    expect(
      rulesIn(await captureScripted(locked({ ...SOUND, [`${RESOURCE}/mcp`]: resourceDocument(change) }))),
    ).toEqual([rule]);
  });

  it("takes the origin as the issuer when there is no resource metadata", async () => {
    const capture = await captureScripted(
      locked({ [ISSUER]: issuerDocument((origin) => ({ issuer: origin })) }),
    );
    expect(capture.auth.oauth).toMatchObject({
      resourceMatch: null,
      authorizationServers: [{ issuerMatch: "EXACT" }],
    });
    expect(rulesIn(capture)).toEqual(["oauth-resource-metadata-missing"]);
  });

  it("says so when there is nothing to find", async () => {
    const capture = await captureScripted({ "*": (turn) => turn.send(401) });
    expect(capture.auth).toEqual({
      required: true,
      wwwAuthenticate: null,
      resourceMetadata: null,
      oauth: null,
    });
    expect(rulesIn(capture)).toEqual(["oauth-resource-metadata-missing", "oauth-challenge-missing"]);
  });

  it("puts no secret of the URL into a lookup", async () => {
    const server = await scriptedServer(locked({}));
    await captureAt(`${server.origin}/key/hunter2hunter2/mcp?token=hunter3hunter3`);
    expect(server.turns.filter(({ method }) => method.includes("hunter"))).toEqual([]);
  });
});

describe("with an open listing", () => {
  it("reports metadata that the server publishes for it", async () => {
    const { auth } = await captureScripted(SOUND);
    expect(auth).toMatchObject({
      required: false,
      resourceMetadata: expect.stringMatching(/resource\/mcp$/),
    });
  });

  it("leaves out metadata about another resource", async () => {
    const { auth } = await captureScripted({
      [RESOURCE]: resourceDocument((origin) => ({ resource: `${origin}/api` })),
    });
    expect(auth.resourceMetadata).toBeNull();
  });

  it("answers while the lookup still hangs", async () => {
    let isOpen = false;
    await captureScripted({
      [RESOURCE]: ({ response }) => {
        isOpen = true;
        response.on("close", () => {
          isOpen = false;
        });
      },
    });
    expect(isOpen).toBe(true);
  });
});

describe("a challenge", () => {
  it.each([
    ["bearer Scope=a,realm=b", "a"],
    ['Bearer error_description="no scope=\\"x\\", sorry", scope = "a b"', "a b"],
    ['Negotiate abc==, DPoP scope="a"', "a"],
    ['Basic scope="a"', undefined],
  ])("%s has the scope %s", (header, scope) => {
    expect(oauthParameters(header).get("scope")).toBe(scope);
  });

  it("gives back any quoted value", () => {
    const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
    fc.assert(
      fc.property(fc.string(), fc.string(), (realm, scope) => {
        expect(oauthParameters(`Bearer realm=${quote(realm)}, scope=${quote(scope)}`).get("scope")).toBe(
          scope,
        );
      }),
      { seed: 3 },
    );
  });
});
