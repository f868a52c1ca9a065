import { createHmac, generateKeyPairSync } from "node:crypto";
import { generateAgentCardSignature } from "@a2a-js/sdk";
import canonicalize from "canonicalize";
import { describe, expect, it } from "vitest";
import { createCardKey, ORIGIN, sampleCard } from "@/testing/a2a/cards";
import { CARD_URL, createWeb, inspectServed, JWKS_URL, redirect, status } from "@/testing/a2a/web";

const OTHER = "https://other.example";
const OTHER_JWKS = `${OTHER}/jwks.json`;
const key = createCardKey();
const card = sampleCard();
const payload = String(canonicalize(card));
const carrying = (...signatures: unknown[]) => ({ ...card, signatures });
const outcome = ({ signatures, statuses }) =>
  [...signatures.map(({ status }) => status), statuses.signature].join(" ");

describe("a key at a jku", () => {
  it.each([
    ["ES256", "ec", { namedCurve: "P-256" }],
    ["ES384", "ec", { namedCurve: "P-384" }],
    ["EdDSA", "ed25519", {}],
    ["RS256", "rsa", { modulusLength: 2048 }],
    ["PS256", "rsa", { modulusLength: 2048 }],
  ])("verifies the SDK's %s signature and passes at the card's origin", async (alg, type, options) => {
    const { publicKey, privateKey } = generateKeyPairSync(type, options);
    const signed = await generateAgentCardSignature(privateKey, {
      alg,
      kid: "k",
      typ: "JOSE",
      jku: JWKS_URL,
    })(card);
    const result = await inspectServed(signed, {
      keys: [{ ...publicKey.export({ format: "jwk" }), kid: "k" }],
    });
    expect(outcome(result)).toBe("VALID PASS");
    expect(result.signatures[0]).toMatchObject({
      alg,
      tiedToOrigin: true,
      unsignedFields: [],
      signer: { source: "jku", id: JWKS_URL, keyOrigin: ORIGIN },
    });
  });

  it.each([
    ["is on another origin", OTHER_JWKS, { [OTHER_JWKS]: key.jwks }],
    ["is on another port", `${ORIGIN}:8443/k`, { [`${ORIGIN}:8443/k`]: key.jwks }],
    ["redirects off the origin", JWKS_URL, { [JWKS_URL]: redirect(OTHER_JWKS), [OTHER_JWKS]: key.jwks }],
    ["redirects onto the origin", OTHER_JWKS, { [OTHER_JWKS]: redirect(JWKS_URL) }],
    [
      "leaves the origin and returns",
      `${ORIGIN}/k`,
      { [`${ORIGIN}/k`]: redirect(OTHER_JWKS), [OTHER_JWKS]: redirect(JWKS_URL) },
    ],
  ])("is valid but mismatch when it %s", async (_, jku, pages) => {
    const result = await inspectServed(carrying(key.signText(payload, { jku })), key.jwks, pages);
    expect([outcome(result), result.signatures[0].tiedToOrigin]).toEqual(["VALID WARN", false]);
  });

  it.each([JWKS_URL, OTHER_JWKS])(
    "is mismatch at %s when the card was redirected from one to the other",
    async (jku) => {
      const pages = { [`${OTHER}/card`]: carrying(key.signText(payload, { jku })), [OTHER_JWKS]: key.jwks };
      expect(outcome(await inspectServed(redirect(`${OTHER}/card`), key.jwks, pages))).toBe("VALID WARN");
    },
  );

  it.each([
    ["gives 404", status(404)],
    ["gives 503", status(503)],
    ["is a web page", "<html></html>"],
    ["lacks the kid", { keys: [{ ...key.jwk, kid: "other" }] }],
  ])("is indeterminate when it %s", async (_, jwks) => {
    expect(outcome(await inspectServed(carrying(key.signText(payload)), jwks))).toBe("INDETERMINATE WARN");
  });

  it.each([
    { use: "enc" },
    { alg: "ES384" },
    { revoked: { revoked_at: 1 } },
    { exp: 1 },
    createCardKey().jwk,
  ])("is invalid with a key marked %j", async (members) => {
    const jwks = { keys: [{ ...key.jwk, ...members }] };
    expect(outcome(await inspectServed(carrying(key.signText(payload)), jwks))).toBe("INVALID FAIL");
  });

  it.each([
    ["in the unsigned header", { ...key.signText(payload, { jku: undefined }), header: { jku: JWKS_URL } }],
    ["over plain HTTP", key.signText(payload, { jku: "http://agent.example.com/jwks.json" })],
    ["replaced by an embedded key", key.signText(payload, { jku: undefined, jwk: key.jwk })],
  ])("is not fetched when it is %s", async (_, entry) => {
    const web = createWeb({ [CARD_URL]: carrying(entry), [JWKS_URL]: key.jwks });
    expect(outcome(await web.inspect())).toBe("INDETERMINATE WARN");
    expect(web.requested()).toEqual([CARD_URL]);
  });
});

describe("a key in a DID", () => {
  function served(host: string, members = {}) {
    const did = `did:web:${host}`;
    const method = { id: "#k", type: "JsonWebKey2020", controller: did, publicKeyJwk: key.jwk };
    const document = { id: did, verificationMethod: [method], assertionMethod: ["#k"], ...members };
    return {
      card: carrying(key.signText(payload, { kid: `${did}#k` })),
      document,
      url: `https://${host}/.well-known/did.json`,
    };
  }

  it.each([
    ["VALID PASS", "agent.example.com", {}],
    ["VALID WARN", "other.example", {}],
    ["INVALID FAIL", "agent.example.com", { assertionMethod: [], authentication: ["#k"] }],
    ["INVALID FAIL", "agent.example.com", { deactivated: true }],
  ])("is %s at %s with %j", async (expected, host, members) => {
    const { card, document, url } = served(host, members);
    expect(outcome(await inspectServed(card, key.jwks, { [url]: document }))).toBe(expected);
  });

  it("is mismatch when its document is redirected off the origin", async () => {
    const { card, document, url } = served("agent.example.com");
    const result = await inspectServed(card, key.jwks, {
      [url]: redirect(`${OTHER}/d`),
      [`${OTHER}/d`]: document,
    });
    expect([outcome(result), result.signatures[0].signer.keyOrigin]).toEqual(["VALID WARN", OTHER]);
  });

  it("is mismatch as a did:jwk, whatever jku stands beside it", async () => {
    const did = `did:jwk:${Buffer.from(JSON.stringify(key.jwk)).toString("base64url")}`;
    const result = await inspectServed(carrying(key.signText(payload, { kid: `${did}#0` })), key.jwks);
    expect([outcome(result), result.signatures[0].signer.id]).toEqual(["VALID WARN", did]);
  });
});

describe("a posted card", () => {
  it("has no origin to tie a published key to", async () => {
    expect(outcome(await createWeb({ [JWKS_URL]: key.jwks }).post(await key.sign(card)))).toBe("VALID WARN");
  });

  it("is judged by a supplied key set alone", async () => {
    const web = createWeb({ [JWKS_URL]: key.jwks });
    const signed = await key.sign(card);
    expect(outcome(await web.post(signed, key.jwks))).toBe("VALID WARN");
    expect(outcome(await web.post(signed, key.jwk))).toBe("VALID WARN");
    expect(outcome(await web.post(signed, { keys: [] }))).toBe("INDETERMINATE WARN");
    expect(web.requested()).toEqual([]);
  });
});

describe("an entry", () => {
  const hmac = key.signText(payload, { alg: "HS256" });
  hmac.signature = createHmac("sha256", JSON.stringify(key.jwk))
    .update(`${hmac.protected}.${Buffer.from(payload).toString("base64url")}`)
    .digest("base64url");

  it.each([
    ["none", { ...key.signText(payload, { alg: "none" }), signature: "" }, "INVALID FAIL"],
    ["an HMAC", hmac, "INVALID FAIL"],
    [
      "a duplicate in its header",
      key.signText(payload, `{"alg":"ES256","kid":"x","kid":"key-1","jku":"${JWKS_URL}"}`),
      "INVALID FAIL",
    ],
    ["no kid", key.signText(payload, { kid: undefined }), "INVALID FAIL"],
    ["no members", null, "INVALID FAIL"],
    ["an unknown algorithm", key.signText(payload, { alg: "ML-DSA-44" }), "UNSUPPORTED WARN"],
    ["no typ", key.signText(payload, { typ: undefined }), "VALID PASS"],
  ])("with %s", async (_, entry, expected) => {
    expect(outcome(await inspectServed(carrying(entry), key.jwks))).toBe(expected);
  });
});

describe("several signatures", () => {
  const good = key.signText(payload);
  const stale = key.signText("{}");
  const stranger = key.signText(payload, { jku: OTHER_JWKS });
  const keyless = key.signText(payload, { kid: "retired" });

  it.each([
    ["INDETERMINATE VALID PASS", [keyless, good]],
    ["VALID VALID PASS", [stranger, good]],
    ["INVALID VALID WARN", [stale, good]],
    ["INVALID VALID FAIL", [stale, stranger]],
  ])("give %s", async (expected, entries) => {
    expect(outcome(await inspectServed(carrying(...entries), key.jwks, { [OTHER_JWKS]: key.jwks }))).toBe(
      expected,
    );
  });

  it("do not pool a stranger's full coverage with the owner's tie", async () => {
    const altered = { ...card, url: `${OTHER}/a2a` };
    const signatures = [good, key.signText(String(canonicalize(altered)), { jku: OTHER_JWKS })];
    expect(
      outcome(await inspectServed({ ...altered, signatures }, key.jwks, { [OTHER_JWKS]: key.jwks })),
    ).toBe("VALID VALID WARN");
  });

  it("are bounded, as are the key sets that they name", async () => {
    const entries = Array.from({ length: 50 }, (_, index) =>
      key.signText(payload, { jku: `${OTHER}/${index >> 1 ? index : 0}` }),
    );
    const web = createWeb({ [CARD_URL]: carrying(...entries) });
    const result = await web.inspect();
    expect([result.signatures.length, web.requested().length]).toEqual([8, 1 + 4]);
    expect(result.faults).toContain("too-many-signatures /signatures");
  });
});
