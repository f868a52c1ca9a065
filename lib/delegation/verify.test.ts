import { generateKeyPairSync, sign } from "node:crypto";
import { describe, expect, test } from "vitest";
import { toBase64url } from "@/lib/did/encoding";
import { dats, NOW, party, principal, receipts, T, verify } from "@/testing/delegation/chains";
import { DEMO_FORMATS, signDemo } from "./demo";
import { chainSchema } from "./result";
import { LIMITATIONS } from "./wording";

const withStatus = (chain, status) =>
  chain.checks.filter((check) => check.status === status).map((check) => check.id);

describe.each([
  ["receipts", receipts],
  ["IDProva tokens", dats],
])("%s", (_name, chainOf) => {
  const to = (did) => (chainOf === receipts ? { aud: did } : { sub: did });

  test("a sound chain is valid, and says what that does not show", async () => {
    const chain = await verify(chainOf({}, {}, { exp: T + 60 }), { trustedRoots: [party(0).did] });
    expect(chainSchema.parse(chain)).toMatchObject({
      status: "VALID",
      root: party(0).did,
      leaf: party(3).did,
      notAfter: "2026-11-11T10:31:00Z",
      trustedRoot: true,
      overrides: [],
    });
    expect(chain.effectiveCapabilities).toHaveLength(1);
    expect(chain.limitations).toEqual(expect.arrayContaining([LIMITATIONS.conduct, LIMITATIONS.possession]));
    expect(chain.limitations).not.toContain(LIMITATIONS.advisory);
  });

  test.each([
    ["expires this very second", [{ exp: T }], "time"],
    ["starts in over a minute", [{ nbf: T + 61 }], "time"],
    ["outlives its parent", [{}, { exp: T + 3601 }], "linkage"],
    ["is issued by a stranger", [{}, { by: party(7) }], "linkage"],
    ["delegates to its issuer", [to(party(0).did)], "cycle"],
    ["delegates back to the root", [{}, to(party(0).did)], "cycle"],
    ["is signed with another DID's key", [{ by: party(7), iss: party(0).did }], "signature"],
    [
      "borrows the issuer's kid",
      [{ by: party(7), iss: party(0).did, header: { kid: party(0).kid } }],
      "signature",
    ],
    ["has no exp", [{ exp: undefined }], "structure"],
    ["has a fractional exp", [{ exp: T + 60.5 }], "structure"],
    ["has exp as text", [{ exp: String(T + 60) }], "structure"],
    ["has exp in milliseconds", [{ exp: T * 1000 }], "structure"],
    ["has no jti", [{ jti: undefined }], "structure"],
    ["is issued by a DID URL", [{ iss: party(0).kid }], "structure"],
    ["has alg none", [{ header: { alg: "none" } }], "structure"],
    ["has a critical extension", [{ header: { crit: ["exp"] } }], "structure"],
    ["has an unreadable parent", [{ jti: 1 }, {}], "structure"],
  ])("a link that %s grants nothing", async (_what, links, check) => {
    const chain = await verify(chainOf(...links));
    expect(chain).toMatchObject({ status: "INVALID", effectiveCapabilities: [] });
    expect(withStatus(chain, "FAIL")).toEqual([check]);
    expect(chain.links.flatMap((link) => withStatus(link, "FAIL"))).toEqual([check]);
  });

  test.each([
    ["a duplicate member", '"exp":1,"exp":'],
    ["an infinite time", '"exp":1e999,"was":'],
  ])("a signed payload with %s is invalid", async (_what, replacement) => {
    const [header, payload] = chainOf({})[0]
      .split(".")
      .map((part) => Buffer.from(part, "base64url").toString());
    const token = party(0).signJws(payload.replace('"exp":', replacement), JSON.parse(header));
    expect(withStatus(await verify([token]), "FAIL")).toEqual(["structure"]);
  });

  test("the chain's checks give each rule's worst outcome among its links", async () => {
    const { checks } = await verify(chainOf({ by: principal("did:web:gone.example") }, { exp: T }));
    expect(
      Object.fromEntries(checks.map(({ id, status, detail }) => [id, `${status} ${detail}`])),
    ).toMatchObject({
      structure: "PASS Passed by 2 links.",
      signature: expect.stringContaining("SKIP Link 1: Its issuer cannot be resolved"),
      time: expect.stringContaining("FAIL Link 2: It expired"),
      attenuation: "PASS Passed by 1 link.",
    });
  });

  test("the root must be trusted, where any is", async () => {
    const chain = await verify(chainOf({}, {}), { trustedRoots: [party(1).did] });
    expect(chain).toMatchObject({ status: "INVALID", trustedRoot: false });
    expect((await verify(chainOf({}))).limitations).toContain(LIMITATIONS.advisory);
  });

  test("a chain given leaf first is told so", async () => {
    const chain = await verify(chainOf({}, {}, {}).toReversed());
    expect(chain).toMatchObject({ status: "INVALID", headline: expect.stringContaining("leaf first") });
  });

  test.each(["did:web:gone.example", "did:unheard:of"])(
    "the issuer %s leaves it indeterminate",
    async (did) => {
      const chain = await verify(chainOf({ by: principal(did) }));
      expect(chain).toMatchObject({ status: "INDETERMINATE", effectiveCapabilities: [] });
    },
  );

  test.each([
    ["did:web:bank.example", "capabilityDelegation", {}, "PASS"],
    ["did:web:bank.example", "authentication", {}, "FAIL"],
    ["did:aid:bank.example:ops", "authentication", {}, "WARN"],
    ["did:idprova:bank.example:ops", "authentication", {}, "WARN"],
    ["did:aid:bank.example:ops", "authentication", { capabilityDelegation: [] }, "FAIL"],
    ["did:aid:bank.example:ops", "assertionMethod", {}, "FAIL"],
    ["did:aid:bank.example:ops", "capabilityDelegation", { deactivated: true }, "FAIL"],
  ])("a key of %s under %s with %j: %s", async (did, relationship, members, status) => {
    const by = principal(did, relationship, members);
    const chain = await verify(chainOf({ by }), { didDocuments: new Map([[did, by.document]]) });
    expect(withStatus(chain, status)).toContain("signature");
    expect(chain).toMatchObject({
      status: status === "FAIL" ? "INVALID" : "VALID",
      overrides: ["didDocuments"],
    });
  });

  test("did:aid and did:idprova are different DIDs", async () => {
    const by = principal("did:aid:bank.example:ops");
    const twin = "did:idprova:bank.example:ops";
    const sites = { "https://bank.example/.well-known/did/idprova/ops/did.json": by.document };
    const answers = await Promise.all([
      verify(chainOf({ by }), { sites }),
      verify(chainOf({ by }), { sites, trustedRoots: [twin] }),
      verify(chainOf({ by, iss: twin }), { sites }),
      verify(chainOf(to(twin), { by }), { sites }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(["VALID", "INVALID", "INVALID", "INVALID"]);
  });

  test("`at` stands in for the clock, and is stated", async () => {
    const chain = await verify(chainOf({ exp: T - 60 }), { at: new Date((T - 120) * 1000) });
    expect(chain).toMatchObject({ status: "VALID", overrides: ["at"], judgedAt: "2026-11-11T10:28:00.000Z" });
    expect(chain.limitations).toContain(LIMITATIONS.at);
  });
});

test.each([
  ["empty", []],
  ["of nine receipts", receipts(...Array(9).fill({}))],
  ["of six IDProva tokens", dats(...Array(6).fill({}))],
  ["of both formats", [receipts({})[0], dats({}, {})[1]]],
  ["of other text", ["hello"]],
  ["of another kind of JWT", receipts({ header: { typ: "JWT" } })],
  ["of a receipt with a fourth segment", [`${receipts({})[0]}.AAAA`]],
  ["of a token with a fifth segment", [`${dats({})[0]}.AAAA.AAAA`]],
])("a chain that is %s is malformed", async (_what, tokens) => {
  const chain = await verify(tokens);
  expect(chain).toMatchObject({ status: "MALFORMED", effectiveCapabilities: [] });
  expect(chain.limitations).toContain(LIMITATIONS.possession);
});

test("the longest chains of each format are valid", async () => {
  expect((await verify(receipts(...Array(8).fill({})))).status).toBe("VALID");
  expect((await verify(dats(...Array(5).fill({})))).status).toBe("VALID");
});

describe("receipts alone", () => {
  test.each([
    ["starts within a minute", [{ nbf: T + 60 }], "VALID"],
    ["starts before its parent", [{}, { nbf: T - 601 }], "INVALID"],
    ["has no prf", [{}, { prf: undefined }], "INVALID"],
    ["has another receipt's prf", [{}, { prf: "0".repeat(64) }], "INVALID"],
    ["is first and has a null prf", [{ prf: null }], "VALID"],
    ["is second and has a null prf", [{}, { prf: null }], "INVALID"],
    ["is first but has a prf", [{ prf: "0".repeat(64) }], "INVALID"],
    ["has 65 capabilities", [{ cap: Array(65).fill("a") }], "INVALID"],
    ["widens its parent", [{}, { cap: ["mail:*"] }], "INVALID"],
  ])("one that %s", async (_what, links, status) => {
    expect((await verify(receipts(...links))).status).toBe(status);
  });

  test("a malformed capability is not among those granted", async () => {
    const chain = await verify(receipts({ cap: ["mail*", "mail:send"] }));
    expect(chain.effectiveCapabilities).toEqual(["mail:send"]);
    expect(withStatus(chain, "WARN")).toEqual(["capabilities"]);
  });

  test.each([
    ["ES256", "P-256"],
    ["ES256K", "secp256k1"],
  ])("%s verifies", async (alg, namedCurve) => {
    const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve });
    const did = `did:jwk:${toBase64url(JSON.stringify(publicKey.export({ format: "jwk" })))}`;
    const signJws = (payload, header) => {
      const signed = [JSON.stringify(header), payload].map(toBase64url).join(".");
      const signature = sign("sha256", Buffer.from(signed), { key: privateKey, dsaEncoding: "ieee-p1363" });
      return `${signed}.${toBase64url(signature)}`;
    };
    const chain = await verify(receipts({ by: { did, kid: `${did}#0`, signJws }, header: { alg } }));
    expect(chain.status).toBe("VALID");
  });
});

describe("IDProva tokens alone", () => {
  test.each([
    ["starts in a second", [{ nbf: T + 1 }], "INVALID"],
    ["has no nbf", [{ nbf: undefined }], "VALID"],
    ["has no nbf and is issued in the future", [{ nbf: undefined, iat: T + 600 }], "INVALID"],
    ["expires before it was issued", [{ iat: T + 4000 }], "INVALID"],
    ["lists only its parent", [{}, {}, { delegationChain: ["link-1"] }], "VALID"],
    ["lists another parent", [{}, { delegationChain: ["other"] }], "INVALID"],
    ["lists its ancestors out of order", [{}, {}, { delegationChain: ["link-1", "link-0"] }], "INVALID"],
    ["lists an ancestor above the root", [{}, { delegationChain: ["earlier", "link-0"] }], "INDETERMINATE"],
    ["widens its parent", [{}, { scope: ["mcp:tool:files:*"] }], "INVALID"],
    ["narrows only by a longer path", [{ scope: ["mcp:tool:read"] }, {}], "INDETERMINATE"],
  ])("one that %s", async (_what, links, status) => {
    expect((await verify(dats(...links))).status).toBe(status);
  });

  test.each([[[2]], [[1, 2]], [[0, 2]]])("links %j of three are indeterminate", async (kept) => {
    const whole = dats({}, {}, {});
    const chain = await verify(
      kept.map((index) => whole[index]),
      { trustedRoots: [party(0).did] },
    );
    expect(chain).toMatchObject({
      status: "INDETERMINATE",
      headline: expect.stringContaining("not supplied"),
    });
  });

  test.each([
    ["linkage", [{}, { delegationChain: [] }]],
    ["lifetime", [{ exp: T + 2 * 86_400 }]],
    ["capabilities", [{ scope: ["*:*:*"] }]],
    ["postQuantum", [{ header: { pqalg: "MLDSA65" } }]],
  ])("%s can warn and still be valid", async (check, links) => {
    const chain = await verify(dats(...links));
    expect([chain.status, withStatus(chain, "WARN")]).toEqual(["VALID", [check]]);
    expect(chain.warnings).toEqual([expect.stringContaining(`Link ${links.length}: `)]);
  });

  test("a post-quantum signature is said to be unchecked", async () => {
    const [token] = dats({ header: { pqalg: "MLDSA65" } });
    const chain = await verify([`${token}.AAAA`]);
    expect(chain.status).toBe("VALID");
    expect(chain.limitations).toContain(LIMITATIONS.postQuantum);
    expect((await verify([`${token}.`])).status).toBe("INVALID");
  });

  test.each([
    ["did:web:gateway.example", "VALID"],
    ["did:web:other.example", "INVALID"],
    [undefined, "INDETERMINATE"],
  ])("an ancestor's aud, with the audience %s: %s", async (audience, status) => {
    expect((await verify(dats({ aud: "did:web:gateway.example" }, {}), { audience })).status).toBe(status);
  });
});

describe.each(DEMO_FORMATS)("the %s demo", (format) => {
  test.each([
    ["valid", []],
    ["widened", ["attenuation"]],
    ["expired", ["time"]],
    ["altered", ["signature"]],
  ])("%s fails exactly %j", async (variant, checks) => {
    const { chain, root } = signDemo(format, variant, NOW);
    const result = await verify(chain, { trustedRoots: [root] });
    expect(withStatus(result, "FAIL")).toEqual(checks);
    expect(result.status).toBe(checks.length > 0 ? "INVALID" : "VALID");
  });
});
