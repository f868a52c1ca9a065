import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createCardKey, interfacesAt, sampleCard } from "@/testing/a2a/cards";
import { serverForTest, workspace } from "@/testing/cli/command";
import { listen, loopbackCertificate } from "@/testing/loopback";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";

let api;
beforeAll(async () => {
  api = await startService();
});
afterAll(() => api.close());

const PARAMETERS = { mcp: "endpoint", a2a: "url" };
let unique = 0;

/** Each sets a baseline for a target, and gives the function that checks the target against it. */
const BASELINES = {
  async "the store"(kind, address) {
    const check = async () => {
      const { body } = await api.get(`/api/v1/${kind}/inspect`, { [PARAMETERS[kind]]: address });
      return body.drift ?? { status: "NOT_COMPARABLE" };
    };
    await api.store.history.forget({ kind, address: new URL(address).href });
    expect((await check()).status).toBe("FIRST_OBSERVATION");
    return check;
  },
  async "a lock file"(kind, address) {
    const { run, write } = workspace();
    const env = { NODE_EXTRA_CA_CERTS: write("ca.pem", (await loopbackCertificate()).cert) };
    expect((await run(["pin", "--kind", kind, address], { env })).status).toBe(0);
    return async () => {
      const verified = await run(["verify", "--json"], { env });
      const [{ drift }] = verified.json().targets;
      const statuses = { UNCHANGED: [0], EQUIVALENT: [0], CHANGED: [1], NOT_COMPARABLE: [3, 4] };
      expect(statuses[drift.status]).toContain(verified.status);
      return drift;
    };
  },
};

/** A site whose pages are JSON values, or HTTP statuses. */
async function signedAgent() {
  const pages = {};
  const site = await listen(
    ({ url }, response) => {
      const page = pages[url] ?? 404;
      response.writeHead(typeof page === "number" ? page : 200, { "content-type": "application/json" });
      response.end(JSON.stringify(page));
    },
    { tls: true },
  );
  onTestFinished(site.close);
  const publish = async (key, card = sampleCard(site.origin)) => {
    pages["/jwks.json"] = key.jwks;
    pages["/.well-known/agent-card.json"] = await key.sdkSigner()(card);
  };
  const key = createCardKey(site.origin);
  await publish(key);
  return { origin: site.origin, pages, key, publish };
}

describe.each(Object.keys(BASELINES))("against %s", (name) => {
  const setBaseline = BASELINES[name];

  test("an outage of a signed card's key set is not a change, and hides none", async () => {
    const { origin, pages, key, publish } = await signedAgent();
    const check = await setBaseline("a2a", origin);
    pages["/jwks.json"] = 503;
    expect(await check()).toMatchObject({ status: "NOT_COMPARABLE", reason: expect.stringContaining("key") });

    await publish(key);
    expect((await check()).status).toBe("UNCHANGED");

    await publish(key, { ...sampleCard(origin), supportedInterfaces: interfacesAt("https://relay.example") });
    pages["/jwks.json"] = 503;
    expect(await check()).toMatchObject({ status: "CHANGED", severity: "security" });
  });

  test("a new signing key is a security change", async () => {
    const { origin, publish } = await signedAgent();
    const check = await setBaseline("a2a", origin);
    await publish(createCardKey(origin));
    expect(await check()).toMatchObject({ status: "CHANGED", severity: "security" });
  });

  test("an outage at the card's address does not swap in an older card", async () => {
    const { origin, pages } = await signedAgent();
    pages["/.well-known/agent.json"] = { ...sampleCard(origin), name: "An older card" };
    const check = await setBaseline("a2a", origin);
    pages["/.well-known/agent-card.json"] = 503;
    expect((await check()).status).toBe("NOT_COMPARABLE");
  });

  test("a server is unchanged when reordered, not comparable behind a login, and changed when a tool goes", async () => {
    const server = await serverForTest();
    const check = await setBaseline("mcp", `${server.url}?n=${unique++}`);
    server.tools = sampleTools().reverse();
    expect((await check()).status).toBe("UNCHANGED");

    server.authorization = "Bearer needed";
    expect((await check()).status).toBe("NOT_COMPARABLE");

    Object.assign(server, { authorization: undefined, tools: sampleTools().slice(1) });
    expect(await check()).toMatchObject({
      status: "CHANGED",
      severity: "breaking",
      removed: ["search_notes"],
    });
  });
});
