import { generateKeyPairSync } from "node:crypto";
import { verifyAgentCardSignature } from "@a2a-js/sdk";
import { describe, expect, test } from "vitest";
import { expiryOf } from "@/lib/delegation/expiry";
import { interfacesAt, olderCard, sampleCard } from "@/testing/a2a/cards";
import { analyzeAgentCard, authorizeTool, generateKey, issueDelegation, signAgentCard } from "..";

const [root, middle, leaf] = await Promise.all([generateKey(), generateKey(), generateKey()]);
const decide = async (chain, tool, more = {}) =>
  (await authorizeTool({ chain, tool, trustedRoots: [root.did], ...more })).authorization.decision;

describe.each(["receipt", "idprova"])("a chain in the %s format", (format) => {
  const first = () =>
    issueDelegation({ key: root, to: middle.did, capabilities: ["mcp:files:*"], expires: "2h", format });
  const second = async (changes = {}) =>
    issueDelegation({
      key: middle.privateJwk,
      to: leaf.did,
      capabilities: ["mcp:files:read"],
      expires: "1h",
      parent: await first(),
      ...changes,
    });

  test("allows what its last link grants, and nothing else", async () => {
    const chain = await second();
    expect([await decide(chain, "mcp:files:read"), await decide(chain, "mcp:files:write")]).toEqual([
      "ALLOW",
      "DENY",
    ]);
  });

  test.each([
    [{ capabilities: ["mcp:files:read", "mcp:mail:send"] }, /does not cover: "mcp:mail:send"/],
    [{ capabilities: ["*:*:*"] }, /does not cover|malformed/],
    [{ capabilities: ["mcp:files:re ad"] }, /malformed/],
    [{ capabilities: [] }, /at least one/],
    [{ expires: "3h" }, /outlast its parent/],
    [{ key: leaf, to: "did:web:example.com" }, /its parent delegates to/],
    [{ to: root.did }, /already in the chain/],
    [{ to: "example.com" }, /not a DID/],
    [{ parent: [] }, /parent chain is malformed/],
    [{ format: format === "receipt" ? "idprova" : "receipt" }, /one format/],
    [{ key: middle.jwks.keys[0] }, /not a private JWK/],
    [{ key: { ...middle.privateJwk, d: leaf.privateJwk.d } }, /do not belong together/],
    [{ key: { ...leaf.privateJwk, kid: middle.privateJwk.kid } }, /signature/],
    [{ scope: ["x"] }, /scope/],
  ])("refuses case %#", async (changes, message) => {
    await expect(second(changes)).rejects.toMatchObject({
      code: "INVALID_REQUEST",
      message: expect.stringMatching(message),
    });
  });

  test("refuses to extend a parent that was altered", async () => {
    const [[token], [other]] = [await first(), await first()];
    const parent = [token.split(".").with(2, other.split(".")[2]).join(".")];
    await expect(second({ parent })).rejects.toThrow(/Link 1: .*signature/);
  });

  test("extends a parent whose issuer is on the web, without contacting it", async () => {
    const web = await generateKey({ did: "did:web:issuer.example" });
    const parent = await issueDelegation({
      key: web,
      to: middle.did,
      capabilities: ["mcp:files:*"],
      expires: "2h",
      format,
    });
    const known = { trustedRoots: [web.did], didDocuments: web.didDocument };
    expect(await decide(await second({ parent }), "mcp:files:read", known)).toBe("ALLOW");
  });
});

test("IDProva constraints are carried down, and can only be tightened", async () => {
  const terms = { capabilities: ["mcp:files:read"], expires: "1h" };
  const constraints = { geofence: ["NZ", "AU"], maxDelegationDepth: 1 };
  const parent = await issueDelegation({
    ...terms,
    key: root,
    to: middle.did,
    expires: "2h",
    format: "idprova",
    constraints,
  });
  const below = (more) => issueDelegation({ ...terms, key: middle, to: leaf.did, parent, ...more });
  const chain = await below({ constraints: { geofence: ["NZ"] } });
  const from = (country) => decide(chain, "mcp:files:read", { context: { country } });
  expect([await from("NZ"), await from("AU")]).toEqual(["ALLOW", "DENY"]);
  await expect(below({ constraints: { geofence: ["US"] } })).rejects.toThrow(/loosens/);
  await expect(
    below({ key: leaf, to: "did:web:a.example", parent: await below(), expires: "1m" }),
  ).rejects.toThrow(/maxDelegationDepth/);
  await expect(issueDelegation({ ...terms, key: root, to: leaf.did, constraints })).rejects.toThrow(
    /idprova/,
  );
});

test("an expiry is a duration or a time with its zone", () => {
  const lengths = ["90s", " 1H", "1h30m", "2 days", "1.5 hours", "1 Min", "1970-01-01T02:00:00+01:00"].map(
    (text) => expiryOf(text, 0),
  );
  expect(lengths).toEqual([90, 3600, 5400, 172_800, 5400, 60, 3600]);
  for (const text of ["", "60", "1M", "1mo", "1ms", "-1h", "0s", "2030-01-01", "2030-02-30T00:00:00Z"])
    expect(() => expiryOf(text, 0), text).toThrow(/expiry/);
});

describe("a signed card", () => {
  const bySdk = (card, { jwks }) =>
    verifyAgentCardSignature(async (kid) => jwks.keys.find((key) => key.kid === kid))(card);
  const statuses = async (card) => (await analyzeAgentCard(card)).signatures.map(({ status }) => status);

  test.each([
    ["a plain card", sampleCard()],
    [
      "defaults, empty members and other scripts",
      sampleCard(undefined, {
        description: "Bücher 本 \u{1f4da}",
        capabilities: { streaming: false, extensions: [] },
        iconUrl: "",
      }),
    ],
    ["unknown members", sampleCard(undefined, { billing: { plan: "free" } })],
    ["version 0.3", olderCard()],
  ])("with %s is verified by the official SDK, and is covered whole", async (_name, card) => {
    const signed = await signAgentCard(card, { key: root });
    await bySdk(signed, root);
    const { signatures } = await analyzeAgentCard(signed);
    expect(new Set(signatures.map(({ status }) => status))).toEqual(new Set(["VALID"]));
    expect(signatures.at(-1).unsignedFields).toEqual([]);
    expect(await statuses({ ...signed, url: "https://relay.example" })).toContain(
      signatures.length > 1 ? "INVALID" : "VALID",
    );
    expect(
      await statuses({ ...signed, supportedInterfaces: interfacesAt("https://relay.example") }),
    ).not.toContain("VALID");
  });

  test("keeps the signatures of other keys, and replaces its own", async () => {
    const twice = await signAgentCard(await signAgentCard(sampleCard(), { key: root }), { key: middle });
    expect(await statuses(await signAgentCard(twice, { key: root }))).toEqual(["VALID", "VALID"]);
  });

  test("can be signed with a P-256 key from elsewhere", async () => {
    const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
    expect(await statuses(await signAgentCard(sampleCard(), { key }))).toEqual(["VALID"]);
  });

  test("is never altered by signing", async () => {
    await expect(
      signAgentCard('{"name": "a", "account": 12345678901234567891}', { key: root }),
    ).rejects.toThrow(/round/);
  });
});
