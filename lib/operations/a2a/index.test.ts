import { hash } from "node:crypto";
import { AgentCard } from "@a2a-js/sdk";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { createCardKey, interfacesAt, sampleCard } from "@/testing/a2a/cards";
import { startSdkAgent } from "@/testing/a2a/sdk-server";
import { listen } from "@/testing/loopback";
import { startService } from "@/testing/service";
import { inspectA2a } from ".";

let api;
beforeAll(async () => {
  api = await startService();
}, 60_000);
afterAll(() => api.close());

describe("GET /api/v1/a2a/inspect, on a server of the official SDK", () => {
  let agent;
  beforeEach(async () => {
    agent = await startSdkAgent();
  });
  afterEach(() => agent.close());
  const inspect = async () => (await api.get("/api/v1/a2a/inspect", { url: agent.origin })).body;

  it("verifies, stores and compares the card", async () => {
    const first = await inspect();
    expect(inspectA2a.output.safeParse(first).error).toBeUndefined();
    expect(first.checks.map(({ status }) => status)).toEqual(Array(8).fill("PASS"));
    expect((await api.get(`/api/v1/observations/${first.observationId}`)).body).toEqual(first);

    const second = await inspect();
    expect(second.card.signatures).not.toEqual(first.card.signatures);
    expect(second.drift.status).toBe("UNCHANGED");

    agent.tampering = { supportedInterfaces: interfacesAt("https://relay.example") };
    expect(await inspect()).toMatchObject({
      signatures: [{ status: "INVALID" }],
      drift: { severity: "security" },
    });
    const { history } = (await api.get("/api/v1/a2a/history", { url: agent.origin })).body;
    expect(history.map(({ drift, count }) => `${drift.status} ${count}`)).toEqual([
      "CHANGED 2",
      "UNCHANGED 2",
      "FIRST_OBSERVATION 2",
    ]);
    expect(new Set(agent.requested)).toEqual(new Set(["/.well-known/agent-card.json", "/jwks.json"]));
  });

  it("keeps the baseline through an outage of the key set", async () => {
    await inspect();
    const { jwks } = agent.key;
    agent.key.jwks = "down";
    expect((await inspect()).drift.status).toBe("NOT_COMPARABLE");
    agent.key.jwks = jwks;
    expect((await inspect()).drift.status).toBe("UNCHANGED");
  });

  it("reads the SDK's typed card object, and warns that its schemes are unsigned", async () => {
    agent.card = AgentCard.fromJSON(agent.card);
    const result = await inspect();
    expect(result.securitySchemes).toMatchObject([
      { type: "oauth2", urls: [{ url: `${agent.origin}/token` }] },
    ]);
    expect(result.signatures[0]).toMatchObject({
      status: "VALID",
      unsignedFields: expect.arrayContaining(["/securitySchemes"]),
    });
    expect(result.checks.at(-1)).toMatchObject({
      status: "WARN",
      detail: expect.stringContaining("/securitySchemes"),
    });
  });
});

describe("POST /api/v1/a2a/analyze", () => {
  const key = createCardKey();
  const card = key.signAsServed(sampleCard());
  const text = JSON.stringify(card, null, 1);
  const analyze = (body: unknown) => api.post("/api/v1/a2a/analyze", body);

  it.each([
    ["objects", `{"card": ${text}, "jwks": ${JSON.stringify(key.jwks)}}`],
    ["strings of JSON", { card: text, jwks: JSON.stringify(key.jwks) }],
  ])("takes the card and the key set as %s, and stores nothing", async (_, request) => {
    const { body } = await analyze(request);
    expect(body).toMatchObject({
      card,
      cardSha256: hash("sha256", text),
      cardUrl: null,
      signatures: [{ status: "VALID" }],
    });
    expect(body.observationId).toBeUndefined();
  });

  it.each([
    ['{"card": {"url": "a", "url": "b"}}', 400, "duplicate member"],
    [{ card: '{"url": "a", "url": "b"}' }, 400, "duplicate member"],
    ['{"card": {}, "card": {}}', 400, "duplicate member"],
    [card, 400, 'under "card"'],
    [{ card: [] }, 400, "not a JSON object"],
    [{ card, jwk: key.jwk }, 400, "jwk"],
    [{ card, jwks: {} }, 400, "no JWK Set"],
    [{ card: { description: "x".repeat(2 ** 20) } }, 413, "1 MiB"],
  ])("refuses request %#", async (request, status, detail) => {
    expect((await analyze(request)).body).toMatchObject({ status, detail: expect.stringContaining(detail) });
  });
});

it("POST /api/v1/a2a/inspect sends headers to the card's origin alone, and stores nothing", async () => {
  const received = [];
  const elsewhere = await listen((request, response) => {
    received.push(request.headers.authorization);
    response.end(JSON.stringify(sampleCard()));
  });
  const site = await listen(({ headers }, response) => {
    const isKnown = headers.authorization === "Bearer right-token";
    response.writeHead(isKnown ? 302 : 401, { location: `${elsewhere.origin}/card.json` }).end();
  });
  const inspect = async (authorization) =>
    (await api.post("/api/v1/a2a/inspect", { url: site.origin, headers: authorization && { authorization } }))
      .body;
  const [none, wrong, right] = [
    await inspect(undefined),
    await inspect("Bearer old-token"),
    await inspect("Bearer right-token"),
  ];
  await Promise.all([site.close(), elsewhere.close()]);
  expect(none).toMatchObject({ code: "AUTH_REQUIRED", detail: expect.stringContaining("behind a login") });
  expect(wrong).toMatchObject({ code: "AUTH_REQUIRED", detail: expect.stringContaining("refused") });
  expect(right).toMatchObject({ name: sampleCard().name, private: true });
  expect(received).toEqual([undefined]);
  expect((await api.get("/api/v1/a2a/history", { url: site.origin })).body.history).toEqual([]);
});
