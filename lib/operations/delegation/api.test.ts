import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createSigner } from "@/lib/did/signer";
import { dats, NOW, netOf, party, principal, receipts, SCOPE, T } from "@/testing/delegation/chains";
import { startService } from "@/testing/service";

const sites = {};
let clock = NOW;
let api;

beforeAll(async () => {
  api = await startService({ net: netOf(sites), now: () => clock });
}, 120_000);
afterAll(() => api.close());

function publish(host, relationship?) {
  const hosted = principal(`did:web:${host}`, relationship);
  sites[`https://${host}/.well-known/did.json`] = hosted.document;
  return hosted;
}

const register = async (chain, more = {}) =>
  (await api.post("/api/v1/agents/verify-delegation", { chain, register: true, ...more })).body;
const ask = async (root, agent, tool = "mail:send") =>
  (await api.get("/api/v1/agents/verify-tool", { root: root.did, agent: agent.did, tool })).body;

describe("authorize", () => {
  const authorize = (more) =>
    api.post("/api/v1/agents/authorize", { chain: receipts({}), tool: "mail:send", ...more });

  test("answers with the decision and the chain, not to be cached", async () => {
    const { status, headers, body } = await authorize({ trustedRoots: [party(0).did] });
    expect([status, headers.get("cache-control")]).toEqual([200, "no-store"]);
    expect(body).toMatchObject({
      authorization: { decision: "ALLOW", advisory: false },
      chain: { status: "VALID" },
    });
  });

  test.each([
    [{ trustedRoots: [] }],
    [{ trustedRoots: null }],
    [{ trustedRoots: party(0).did }],
    [{ trustedRoots: ["bank.example"] }],
    [{ trustedRoot: [party(0).did] }],
    [{ context: { countryCode: "AU" } }],
    [{ context: { ip: "10.1" } }],
    [{ at: "2026-11-11T10:30:00" }],
    [{ agent: "" }],
    [{ tool: undefined }],
    [{ chain: [1] }],
    [{ didDocuments: [{ id: "did:web:a.example" }, { id: "did:web:a.example" }] }],
  ])("refuses %j", async (more) => {
    expect((await authorize(more)).body).toMatchObject({ status: 400, code: "INVALID_REQUEST" });
  });

  test("refuses a chain past 1 MiB, and calls an empty one malformed", async () => {
    expect((await authorize({ chain: ["a".repeat(2 ** 19), "a".repeat(2 ** 19 + 1)] })).status).toBe(413);
    expect((await authorize({ chain: [] })).body.chain.status).toBe("MALFORMED");
  });

  test.each(["2026-11-11T10:40Z", "2026-11-11T20:40:00.000+10:00"])("judges at %s", async (at) => {
    expect((await authorize({ at })).body.chain.judgedAt).toBe("2026-11-11T10:40:00.000Z");
  });

  test("takes documents alone, in an array or by DID", async () => {
    const by = principal("did:web:unpublished.example");
    for (const didDocuments of [by.document, [by.document], { [by.did]: by.document }]) {
      const { body } = await authorize({ chain: receipts({ by }), didDocuments });
      expect(body.chain).toMatchObject({ status: "VALID", overrides: ["didDocuments"] });
    }
  });
});

describe("registered chains", () => {
  test("each answers for its own root, agent and tools", async () => {
    const [root, agent] = [createSigner(), createSigner()];
    const grant = (cap) => receipts({ by: root, aud: agent.did, cap });
    await api.post("/api/v1/agents/verify-delegation", { chain: grant(["mail:send"]) });
    await register(receipts({ aud: agent.did, cap: ["*"] }));
    expect((await ask(root, agent)).decision).toBe("DENY");

    expect((await register(grant(["mail:send"]))).registered).toBe(true);
    expect((await register(grant(["files:read"]))).registered).toBe(true);
    expect(await ask(root, agent)).toMatchObject({ decision: "ALLOW", advisory: false, root: root.did });
    expect((await ask(root, agent, "files:read")).decision).toBe("ALLOW");
    expect((await ask(root, agent, "files:write")).reason).toContain("no capability covers");
  });

  test("a denial names the constraint of a chain that covers the tool", async () => {
    const root = createSigner();
    await register(dats({ by: root, scope: ["a2a:task:run"], exp: T + 7200 }));
    await register(dats({ by: root, constraints: { geofence: ["AU"] } }));
    expect(await ask(root, party(1), SCOPE)).toMatchObject({
      decision: "DENY",
      reason: expect.stringContaining("geofence"),
    });
  });

  test("a root is required", async () => {
    expect((await api.get("/api/v1/agents/verify-tool", { agent: party(1).did, tool: "a" })).status).toBe(
      400,
    );
  });

  test.each([
    ["expired", { exp: T }, {}],
    ["judged at a chosen time", {}, { at: NOW.toISOString() }],
    ["judged with supplied documents", {}, { didDocuments: [] }],
    ["not from a trusted root", {}, { trustedRoots: [party(5).did] }],
    ["very large", { note: "a".repeat(40_000) }, {}],
  ])("one that is %s is not registered", async (_what, claims, more) => {
    const root = createSigner();
    const answer = await register(receipts({ by: root, ...claims }), more);
    expect(answer).toMatchObject({ registered: false, notRegisteredBecause: expect.any(String) });
    expect(await api.store.chains.find(root.did, party(1).did, new Date(0))).toEqual([]);
  });

  test("each question verifies afresh", async () => {
    const root = publish("rotating.example");
    await register(receipts({ by: root }));
    expect((await ask(root, party(1))).decision).toBe("ALLOW");
    publish("rotating.example");
    expect(await ask(root, party(1))).toMatchObject({
      decision: "DENY",
      reason: expect.stringContaining("signature"),
    });
  });

  test("one stops answering when it expires, and is then cleared", async () => {
    const root = createSigner();
    await register(receipts({ by: root, exp: T + 10 }));
    clock = new Date((T + 10) * 1000);
    expect((await ask(root, party(1))).decision).toBe("DENY");
    await register(receipts({}));
    clock = NOW;
    expect(await api.store.chains.find(root.did, party(1).did, NOW)).toEqual([]);
  });

  test("one delegate's many stalled chains neither crowd out nor hold up another's", async () => {
    const [root, agent, honest] = [createSigner(), createSigner(), publish("honest.example")];
    const noisy = publish("noisy.example");
    const through = (by, claims) => receipts({ by: root, aud: by.did }, { by, aud: agent.did, ...claims });
    await register(through(honest, { exp: T + 60 }));
    for (let copy = 0; copy < 20; copy++) await register(through(noisy, { jti: `copy-${copy}` }));

    let requests = 0;
    sites["https://noisy.example/.well-known/did.json"] = () => new Promise(() => requests++);
    expect((await ask(root, agent)).decision).toBe("ALLOW");
    expect(requests).toBeLessThan(16);
  }, 30_000);
});

describe("DelegationVerify", () => {
  const verify = async (body, headers?) => (await api.post("/api/v1/delegation/verify", body, headers)).body;
  const constraints = { maxActions: 5 };
  const [parent, token] = dats({ scope: ["mcp:tool:*:*"] }, { constraints });

  test("states the root, the scopes and the constraints", async () => {
    expect(await verify({ token, parents: [parent] })).toMatchObject({
      valid: true,
      rootController: party(0).did,
      effectiveScopes: [SCOPE],
      constraints,
      expires: "2026-11-11T11:30:00Z",
      error: null,
    });
  });

  test.each([
    ["text/plain", `${parent}\n`],
    ["application/jwt", parent],
    ["application/json", JSON.stringify(parent)],
    ["application/x-www-form-urlencoded", parent],
  ])("takes a bare token as %s", async (type, body) => {
    expect((await verify(body, { "content-type": type })).valid).toBe(true);
  });

  test.each([
    ["no token at all", "hello"],
    ["an expired token", dats({ exp: T })[0]],
    ["a token without its parent", { token }],
    ["a scope that is not granted", { token: parent, scope: "a2a:task:all:run" }],
    ["a scope under a constraint that cannot be evaluated", { token, parents: [parent], scope: SCOPE }],
  ])("answers 200 and not valid for %s", async (_what, sent) => {
    const { status, body } = await api.post("/api/v1/delegation/verify", sent);
    expect(status).toBe(200);
    expect(body).toMatchObject({
      valid: false,
      rootController: null,
      effectiveScopes: [],
      error: expect.any(String),
    });
  });

  test("allows that scope to a caller who enforces the constraint", async () => {
    const answer = await verify({ token, parents: [parent], scope: SCOPE, enforcedByCaller: ["maxActions"] });
    expect(answer.valid).toBe(true);
  });

  test("gives the constraints and the warnings of every link", async () => {
    const [root, leaf] = dats(
      { constraints: { maxCallsPerHour: 600, maxActions: 9 } },
      { constraints: { maxCallsPerDay: 500, maxActions: 5 }, delegationChain: [] },
    );
    expect(await verify({ token: leaf, parents: [root] })).toMatchObject({
      valid: true,
      constraints: { maxCallsPerHour: 600, maxCallsPerDay: 500, maxActions: 5 },
      warnings: [expect.stringContaining("Link 2: Its delegationChain is empty")],
    });
  });

  test.each([
    ["a misspelt member", "", { token: parent, scopes: [SCOPE] }],
    ["a context with no scope", "", { token: parent, context: { country: "AU" } }],
    ["a scope in the query", `?scope=${SCOPE}`, parent],
  ])("refuses %s, which it would not check", async (_what, query, sent) => {
    expect((await api.post(`/api/v1/delegation/verify${query}`, sent)).body.code).toBe("INVALID_REQUEST");
  });
});

describe("fast-verify", () => {
  const verify = async (jws, relationship?) =>
    (await api.post("/api/v1/fast-verify/jws", { jws, relationship })).body;

  test("names the signer, and warns of another iss", async () => {
    const payload = { iss: party(1).did };
    expect(await verify(party(0).signJws(payload, { typ: "JWT" }))).toMatchObject({
      status: "VALID",
      valid: true,
      typ: "JWT",
      payload,
      signer: party(0).did,
      relationship: "assertionMethod",
      warnings: [expect.stringContaining("not the signer")],
    });
  });

  test("tries authentication next, unless a relationship is named", async () => {
    const { kid, signJws } = publish("login.example", "authentication");
    const jws = signJws("hello", { kid });
    expect(await verify(jws)).toMatchObject({
      valid: true,
      relationship: "authentication",
      payload: "hello",
    });
    expect((await verify(jws, "assertionMethod")).status).toBe("INVALID");
  });

  test.each([
    ["MALFORMED", "a.b"],
    ["INVALID", party(0).signJws({}, { kid: party(1).kid })],
    ["INVALID", party(0).signJws({}, { alg: "none" })],
    ["UNSUPPORTED", party(0).signJws({}, { alg: "ML-DSA-65" })],
    ["INDETERMINATE", party(0).signJws({}, { kid: "key-1" })],
    ["INDETERMINATE", party(0).signJws({}, { kid: "did:web:gone.example#key-1" })],
  ])("case %# is %s", async (status, jws) => {
    expect(await verify(jws)).toMatchObject({ status, valid: false, signer: null });
  });
});
