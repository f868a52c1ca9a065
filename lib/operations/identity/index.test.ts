import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { createSigner } from "@/lib/did/signer";
import { keyedDocument } from "@/lib/subjects/did/examples/agent";
import { IDENTITY_EXAMPLES } from "@/lib/subjects/did/examples/list";
import { faultsIn, serviceOf } from "@/testing/identity/inspect";
import { startAgentSite } from "@/testing/identity/site";
import { PUBLIC_URL, startService } from "@/testing/service";
import { inspectDid } from ".";

const CALLER = { client: "192.0.2.1", crossSite: false };

let api: Awaited<ReturnType<typeof startService>>;
let daysAhead = 0;
beforeAll(async () => {
  api = await startService({ now: () => new Date(Date.now() + daysAhead * 86_400_000) });
});
afterAll(() => api.close());

async function startSite(options?: { tls: boolean }) {
  const site = await startAgentSite(options);
  onTestFinished(async () => void (await site.close()));
  return { ...site, inspect: () => api.get("/api/v1/did/inspect", { did: site.agent.did }) };
}

it("inspects all five types over TLS, with Agentprint's own route as the verifier", async () => {
  const { agent, origin, inspect } = await startSite();
  const verdicts: unknown[] = [];
  agent.pages.set(`${origin}/verify`, async (request) => {
    const init = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: await request.text(),
    };
    const response = await api.service.handle(
      new Request(`${PUBLIC_URL}/api/v1/delegation/verify`, init),
      CALLER,
    );
    verdicts.push(await response.clone().json());
    return response;
  });
  const result = inspectDid.output.parse((await inspect()).body);
  expect(faultsIn(result)).toEqual([]);
  expect(result.services.map(({ status }) => status)).toEqual(Array(5).fill("PASS"));
  expect(verdicts).toMatchObject([{ valid: false, error: expect.stringMatching(/expired/i) }]);

  for (const [id, kind] of [
    ["#tools", "mcp"],
    ["#tasks", "a2a"],
  ] as const) {
    expect((await api.get(`/api/v1/observations/${serviceOf(result, id).observationId}`)).body.kind).toBe(
      kind,
    );
  }
  expect((await api.get(`/api/v1/observations/${result.observationId}`)).body).toEqual(result);
});

it("keeps a history: a key's age, a changed tool, a swapped key, a deactivation", async () => {
  const { agent, mcp, inspect } = await startSite();
  const first = (await inspect()).body;
  daysAhead += 100;
  mcp.tools = mcp.tools.slice(1);
  const second = (await inspect()).body;
  expect(second).toMatchObject({
    drift: { status: "UNCHANGED" },
    keys: [{ firstSeenAt: first.keys[0].firstSeenAt, seenForDays: 100 }],
  });
  expect(serviceOf(second, "#tools")).toMatchObject({ status: "WARN", inspection: { drift: "CHANGED" } });

  Object.assign(agent.document, keyedDocument(agent.did, createSigner()));
  expect((await inspect()).body).toMatchObject({
    drift: { severity: "security", changed: [`${agent.did}#key-1`] },
    keys: [{ seenForDays: 0 }],
  });

  agent.document.deactivated = true;
  expect(await inspect()).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining("deactivated") },
  });
  const { history } = (await api.get("/api/v1/did/history", { did: agent.did })).body;
  expect(history.map(({ drift }: typeof first) => drift.status)).toEqual([
    "NOT_COMPARABLE",
    "CHANGED",
    "UNCHANGED",
    "FIRST_OBSERVATION",
  ]);
});

it("inspects an allowed host without TLS, and warns of it", async () => {
  const { body } = await (await startSite({ tls: false })).inspect();
  const endpoints = ["#tools", "#tasks", "#discovery", "#verify", "#messages"].map(
    (id) => `${id} endpoint WARN`,
  );
  // The MCP server is at 127.0.0.1, which is not the DID's host.
  expect(faultsIn(body)).toEqual(["resolution WARN", "linkage WARN", ...endpoints]);
});

it("analyses a document, as an object or as text, without contacting or storing", async () => {
  const { agent, requests } = await startSite();
  for (const document of [agent.document, `\ufeff${JSON.stringify(agent.document)}`]) {
    const { body } = await api.post("/api/v1/did/analyze", { document });
    expect([body.did, body.services.length, body.observationId]).toEqual([agent.did, 5, undefined]);
  }
  expect(requests).toEqual([]);
});

it.each([
  [{}, "INVALID_REQUEST"],
  [{ document: '{"id":"did:web:a.example","id":"did:web:b.example"}' }, "INVALID_REQUEST"],
  [{ document: { name: "no id" } }, "INVALID_DOCUMENT"],
  [{ document: { id: "did:web:a.example", padding: "x".repeat(2 ** 20) } }, "PAYLOAD_TOO_LARGE"],
  [{ document: { id: "did:web:a.example", service: Array(257).fill({}) } }, "PAYLOAD_TOO_LARGE"],
])("refuses what is no document (%#)", async (body, code) => {
  expect((await api.post("/api/v1/did/analyze", body)).body.code).toBe(code);
});

it.each([
  ["eip155:1:0xab16a96D359eC26a11e2C2b3d8f8B8942d5Bfcdb", 400, "CAIP10_HAS_NO_INGRESS"],
  ["did:web:", 400, "INVALID_DID"],
  ["did:example:123", 501, "METHOD_NOT_SUPPORTED"],
])("answers %s with a problem", async (did, status, code) => {
  expect(await api.get("/api/v1/did/inspect", { did })).toMatchObject({ status, body: { code } });
});

it("gives a did:key its one key, and nowhere to send a message", async () => {
  const { body } = await api.get("/api/v1/did/inspect", { did: createSigner().did });
  expect(body).toMatchObject({ keys: [{ keyType: "Ed25519" }], services: [], messaging: { endpoint: null } });
});

it("runs each example as it is described, and stores none", async () => {
  const results = await Promise.all(
    IDENTITY_EXAMPLES.map(({ id }) => api.service.call("inspectExampleDid", { example: id }, CALLER)),
  );
  expect(results.map(faultsIn)).toEqual([
    [],
    ["linkage WARN", "trust WARN", "#verify refuses-expired FAIL", "#admin endpoint WARN"],
    ["#messages capabilities WARN"],
  ]);
  expect((await api.get("/api/v1/did/history", { did: results[0]?.did ?? "" })).body.history).toEqual([]);
});
