import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { createNet } from "@/lib/net/guarded";
import { accepted, hosting, jwkOf, keyPair, NOW } from "@/testing/did/hosting";
import { listen, loopbackNet } from "@/testing/loopback";
import { toBase64url } from "./encoding";
import { createResolver, resolveDid } from "./resolve";
import { createSigner } from "./signer";

const did = "did:web:a.example";
const URL_OF_DID = "https://a.example/.well-known/did.json";
const didJwk = (jwk: object) => `did:jwk:${toBase64url(JSON.stringify(jwk))}`;

describe("a DID that is a key", () => {
  it("authorises a did:key for signing, with or without its fragment", async () => {
    const { did, kid } = createSigner();
    const resolver = createResolver(hosting());
    for (const id of [kid, did])
      expect(await resolver.resolveKey(id, "capabilityDelegation")).toMatchObject({ ok: true, id: kid });
    expect(await resolver.resolveKey(`${did}#other`, "assertionMethod")).toMatchObject({ status: "INVALID" });
    expect(await resolver.resolveKey(kid, "keyAgreement")).toMatchObject({ status: "INVALID" });
  });

  it.each([
    [undefined, 5],
    ["sig", 4],
    ["enc", 1],
  ])("gives a did:jwk with use %s its %i relationships", async (use, count) => {
    const did = didJwk({ ...keyPair("P-256").jwk, kid: "ignored", use });
    const { keys, origin } = accepted(await resolveDid(did, hosting()));
    expect([keys[0]?.id, keys[0]?.relationships.length, origin]).toEqual([`${did}#0`, count, null]);
  });

  it("refuses a did:jwk that holds a private key, without repeating it", async () => {
    const did = didJwk(jwkOf(keyPair("Ed25519").privateKey));
    const refusal = await resolveDid(did, hosting());
    expect(refusal).toMatchObject({ status: "INVALID", code: "INVALID_DID" });
    expect(JSON.stringify(refusal)).not.toContain(did.slice(8, 40));
  });
});

describe("did:web", () => {
  it.each([
    [did, URL_OF_DID],
    ["did:web:a.example%3A8443:u:bob", "https://a.example:8443/u/bob/did.json"],
    ["did:wba:a.example", URL_OF_DID],
    ["did:aid:a.example:bot", "https://a.example/.well-known/did/idprova/bot/did.json"],
    ["did:idprova:a.example:bot", "https://a.example/.well-known/did/idprova/bot/did.json"],
  ])("reads %s from %s", async (id, url) => {
    const resolved = await resolveDid(id, hosting({ [url]: { id } }));
    expect(resolved).toMatchObject({
      ok: true,
      source: "web",
      url,
      origin: new URL(url).origin,
      warnings: [],
    });
  });

  it.each([
    "did:key:z6MkcutShort",
    "did:web:192.0.2.1",
    "did:web:0xc0.0.2.1",
    "did:web:3221225985",
    "did:web:a.example%40b.example",
    "did:web:a.example%2Fpath",
    "did:web:a.example%3A99999",
    "did:web:a.example:..:other",
    "did:web:a.example:%2e%2E:other",
    "did:web:a.example:u%2Fother",
    "did:web:a.example::u",
    "did:web:a.example#key",
    "did:web:a.example%",
    "did:wba:a.example:a%20b",
    "did:aid:a.example:Bot",
    "did:aid:a.example:bot:more",
    "did:aid:192.0.2.1:bot",
    "did:webvh:short:a.example",
  ])("refuses %s without a request", async (id) => {
    const options = hosting();
    expect(await resolveDid(id, options)).toMatchObject({ status: "INVALID", code: "INVALID_DID" });
    expect(options.requests).toEqual([]);
  });

  it.each([
    [404, "INDETERMINATE", "NOT_FOUND"],
    [503, "INDETERMINATE", "UPSTREAM_UNAVAILABLE"],
    ["<!doctype html>", "INDETERMINATE", "INVALID_DOCUMENT"],
    [{ error: "try later" }, "INDETERMINATE", "INVALID_DOCUMENT"],
    [`{"id":"did:web:b.example","id":"${did}"}`, "INDETERMINATE", "INVALID_DOCUMENT"],
    [{ id: did, padding: "x".repeat(2 ** 20) }, "INDETERMINATE", "PAYLOAD_TOO_LARGE"],
    [{ id: "did:web:b.example" }, "INVALID", "INVALID_DOCUMENT"],
    [{ id: did, deactivated: true }, "INVALID", "INVALID_DOCUMENT"],
    [{ deactivated: true }, "INVALID", "INVALID_DOCUMENT"],
    [410, "INVALID", "INVALID_DOCUMENT"],
  ])("tells what could not be fetched from what is wrong (%#)", async (file, status, code) => {
    expect(await resolveDid(did, hosting({ [URL_OF_DID]: file }))).toMatchObject({ ok: false, status, code });
  });

  it("warns when another origin serves the document", async () => {
    const files = {
      [URL_OF_DID]: Response.redirect("https://b.example/d"),
      "https://b.example/d": { id: did },
    };
    const { servedBy, warnings } = accepted(await resolveDid(did, hosting(files)));
    expect([servedBy, warnings.length]).toEqual(["https://b.example", 1]);
  });

  it("asks only the host that the identifier starts with", async () => {
    const piece = fc.constantFrom(
      ":",
      "%3A",
      "%2F",
      "%40",
      "%5C",
      "%2e",
      "%23",
      ".",
      "..",
      "b.example",
      "80",
      "x",
    );
    const property = fc.asyncProperty(
      fc.array(piece, { maxLength: 6 }),
      fc.constantFrom(":", "%3A", "%40", "%2F"),
      async (pieces, joint) => {
        const options = hosting();
        await resolveDid(did + joint + pieces.join(""), options);
        return options.requests.every(
          (url) => new URL(url).hostname === "a.example" && url.endsWith("/did.json"),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("on loopback", () => {
  async function serveDid(tls: boolean) {
    const server = await listen((_request, response) => response.end(JSON.stringify({ id })), { tls });
    const id = `did:web:localhost%3A${server.port}`;
    onTestFinished(server.close);
    return id;
  }

  it.each([true, false])("reads an allowed host, with TLS or without (%s)", async (tls) => {
    const net = await loopbackNet();
    onTestFinished(net.close);
    const { origin, warnings } = accepted(await resolveDid(await serveDid(tls), { net, now: () => NOW }));
    expect([origin?.startsWith("https:"), warnings.length]).toEqual([tls, tls ? 0 : 1]);
  });

  it.each([
    ["a host that is not allowed", false, [], "EGRESS_BLOCKED", "private"],
    ["a certificate that is not trusted", true, ["localhost"], "UPSTREAM_UNAVAILABLE", "TLS check"],
  ])("never falls back to HTTP for %s", async (_name, tls, allowHosts, code, cause) => {
    const net = createNet({ allowHosts, resolveHost: async () => ["127.0.0.1"] });
    onTestFinished(net.close);
    const refusal = await resolveDid(await serveDid(tls), { net, now: () => NOW });
    expect(refusal).toMatchObject({ status: "INDETERMINATE", code, detail: expect.stringContaining(cause) });
  });
});

describe("the IDProva registry", () => {
  const id = "did:aid:a.example:bot";
  const own = "https://a.example/.well-known/did/idprova/bot/did.json";
  const [codeRoute, specRoute] = [
    "https://r.example/api/v1/aid/a.example:bot",
    `https://r.example/api/v1/identities/${id}`,
  ];
  const resolve = (files: Record<string, unknown>) =>
    resolveDid(id, { ...hosting(files), idprovaRegistry: "https://r.example/api" });

  it.each([
    { [codeRoute]: { id } },
    { [specRoute]: { didDocument: { id } } },
    { [own]: "<html>", [codeRoute]: { id } },
  ])("is asked when the domain has nothing, and gives no origin (%#)", async (files) =>
    expect(await resolve(files)).toMatchObject({ ok: true, source: "registry", origin: null }),
  );

  it("is not asked when the domain wraps its document in a resolver's answer", async () => {
    const resolved = await resolve({ [own]: { didDocument: { id, version: 2 } }, [codeRoute]: { id } });
    expect(resolved).toMatchObject({ source: "web", document: { version: 2 } });
  });

  it.each([
    { [specRoute]: { didDocument: { id }, didDocumentMetadata: { deactivated: true } } },
    { [own]: 410, [codeRoute]: { id } },
    { [own]: { id, deactivated: true }, [codeRoute]: { id } },
    { [own]: { deactivated: true }, [codeRoute]: { id } },
    { [own]: { didDocument: { id }, didDocumentMetadata: { deactivated: true } }, [codeRoute]: { id } },
    { [own]: { didDocument: null, didDocumentMetadata: { deactivated: true } }, [codeRoute]: { id } },
    { [codeRoute]: { id: "did:idprova:a.example:bot" } },
  ])("cannot revive or rename a DID (%#)", async (files) => {
    expect(await resolve(files)).toMatchObject({ status: "INVALID" });
  });
});

describe("a resolver", () => {
  it("fetches a DID once, and shares nothing with the next resolver", async () => {
    const options = hosting({ [URL_OF_DID]: { id: did } });
    const resolver = createResolver(options);
    await Promise.all([resolver.resolve(did), resolver.resolveKey(`${did}#k`, "authentication")]);
    expect(options.requests).toHaveLength(1);
    await createResolver(options).resolve(did);
    expect(options.requests).toHaveLength(2);
  });

  it("bounds the DIDs of one request", async () => {
    const options = hosting();
    const resolver = createResolver(options);
    await Promise.all(
      Array.from({ length: 40 }, (_, index) => resolver.resolve(`did:web:h${index}.example`)),
    );
    expect(options.requests).toHaveLength(32);
  });

  it("uses a supplied document of any method, if its id is the DID", async () => {
    const options = hosting();
    const resolver = createResolver(
      options,
      new Map([
        [did, { id: "did:web:b.example" }],
        ["did:plc:abc", { id: "did:plc:abc" }],
      ]),
    );
    expect(await resolver.resolve(did)).toMatchObject({ status: "INVALID" });
    expect(await resolver.resolve("did:plc:abc")).toMatchObject({
      ok: true,
      source: "supplied",
      origin: null,
    });
    expect(await resolver.resolve("did:plc:other")).toMatchObject({
      status: "UNSUPPORTED",
      code: "METHOD_NOT_SUPPORTED",
    });
    expect(options.requests).toEqual([]);
  });

  it.each([createSigner().did, didJwk(keyPair("Ed25519").jwk)])(
    "lets no supplied document replace a self-certifying key (%#)",
    async (id) => {
      const forged = {
        id,
        assertionMethod: [{ id: "#forged", type: "JsonWebKey2020", publicKeyJwk: keyPair("Ed25519").jwk }],
      };
      const resolver = createResolver(hosting(), new Map([[id, forged]]));
      expect(await resolver.resolve(id)).toMatchObject({ source: "identifier" });
      expect(await resolver.resolveKey(`${id}#forged`, "assertionMethod")).toMatchObject({
        status: "INVALID",
      });
    },
  );
});
