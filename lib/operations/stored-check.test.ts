import { afterAll, beforeAll, expect, test } from "vitest";
import { Problem } from "@/lib/core/problem";
import { firstObservation } from "@/lib/drift/status";
import { fromJsonBytes, hashDocument } from "@/lib/json/bytes";
import { unpack } from "@/lib/store/packing";
import { serverForTest } from "@/testing/cli/command";
import { eventually } from "@/testing/eventually";
import { startService } from "@/testing/service";
import { inspectMcp } from "./mcp";

let api;
beforeAll(async () => {
  api = await startService();
});
afterAll(() => api.close());

const toolsOf = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `get_${n}`, inputSchema: { type: "object" } }));
const check = async (endpoint, via = api) => (await via.get("/api/v1/mcp/inspect", { endpoint })).body;
const counts = async (endpoint) =>
  (await api.get("/api/v1/mcp/history", { endpoint })).body.history.map(({ count }) => count).reverse();

let unique = 0;
/** A server with three tools that has been checked once. */
async function knownServer() {
  const server = await serverForTest({ tools: toolsOf(3) });
  // A port can come round again within a run, and would bring its history with it.
  const endpoint = `${server.url}?n=${unique++}`;
  await check(endpoint);
  return { server, endpoint };
}

/** Starts a check that stops at each tools/list, before or after the server answers, until it is let go. */
function heldCheck(endpoint, { when = "after", context: overrides = {} } = {}) {
  const waiting = [];
  const hold = () => new Promise((resolve) => waiting.push(resolve));
  const result = api.service.runScheduled("held", ({ net, ...context }) => {
    async function fetch(url, request) {
      const isList = request?.body?.includes("tools/list");
      if (isList && when === "before") await hold();
      const response = await net.fetch(url, request);
      if (isList && when === "after") await hold();
      return response;
    }
    return inspectMcp.run({ endpoint }, { ...context, ...overrides, net: { ...net, fetch } });
  });
  return {
    result,
    isHeld: () => eventually(() => expect(waiting).toHaveLength(1)),
    release: () => waiting.shift()(),
  };
}

test("a check that is overtaken twice never stores an outdated list last", async () => {
  const { server, endpoint } = await knownServer();
  const slow = heldCheck(endpoint);
  for (const count of [4, 5]) {
    await slow.isHeld();
    server.tools = toolsOf(count);
    await check(endpoint);
    slow.release();
  }
  expect(await slow.result).toMatchObject({
    tools: { length: 5 },
    drift: { status: "CHANGED", removed: [] },
  });
  expect(await counts(endpoint)).toEqual([3, 4, 5]);
});

test("nor does one that began later but read the list earlier", async () => {
  const { server, endpoint } = await knownServer();
  const first = heldCheck(endpoint, { when: "before" });
  await first.isHeld();
  const second = heldCheck(endpoint);
  await second.isHeld();
  server.tools = toolsOf(4);
  first.release();
  await first.result;
  second.release();
  await second.isHeld();
  second.release();
  expect((await second.result).tools).toHaveLength(4);
  expect(await counts(endpoint)).toEqual([3, 4, 4]);
});

/** A clock that is past the cooldown of the first observation. */
const later = () => new Date(Date.now() + 3600_000);
const COOLING = { cooldownSeconds: 600, now: later };
const run = (endpoint, overrides) =>
  api.service.runScheduled("visitor", (context) =>
    inspectMcp.run({ endpoint }, { ...context, ...overrides }),
  );

test("with a cooldown, ten checks at once share the one result that shows the change", async () => {
  const { server, endpoint } = await knownServer();
  server.tools = toolsOf(4);
  const results = await Promise.all(Array.from({ length: 10 }, () => run(endpoint, COOLING)));
  expect(results.map(({ drift }) => drift.status)).toEqual(Array(10).fill("CHANGED"));
  expect(new Set(results.map(({ observationId }) => observationId)).size).toBe(1);
  expect(await counts(endpoint)).toEqual([3, 4]);
});

test("a check also shares the result that another replica, or a watch, stored while it ran", async () => {
  const { server, endpoint } = await knownServer();
  server.tools = toolsOf(4);
  const slow = heldCheck(endpoint, { context: COOLING });
  await slow.isHeld();
  const { observationId } = await run(endpoint, { now: later });
  slow.release();
  expect(await slow.result).toMatchObject({ observationId, drift: { status: "CHANGED" } });
  expect(await counts(endpoint)).toEqual([3, 4]);
});

test("a caller who may store no more does not keep the one who waits from storing", async () => {
  const { server, endpoint } = await knownServer();
  server.tools = toolsOf(4);
  const admitBytes = () => Promise.reject(new Problem("RATE_LIMITED", "No more room."));
  const [refused, waited] = await Promise.all([
    run(endpoint, { ...COOLING, admitBytes }),
    run(endpoint, COOLING),
  ]);
  expect(refused).toMatchObject({ notStoredReason: "No more room.", drift: { status: "CHANGED" } });
  expect(waited).toMatchObject({ notStoredReason: null, drift: { status: "CHANGED" } });
});

test("a token in a redirect that an earlier release stored is not shown", async () => {
  const { endpoint } = await knownServer();
  const target = { kind: "mcp", address: endpoint };
  const { history } = api.store;
  const latest = await history.latest(target);
  const report = fromJsonBytes(await unpack(await history.packedDocument(target, latest.reportHash)));
  const leaky = hashDocument({ ...report, finalUrl: "https://example.com/mcp?access_token=hunter2222" });
  const observation = { ...latest, id: "a".repeat(32), seq: latest.seq + 1, reportHash: leaky.hash };
  const details = { drift: firstObservation(), trace: { transcript: [] } };
  await history.append({ target, observation, details, documents: [leaky] });
  const { body } = await api.get(`/api/v1/observations/${observation.id}`);
  expect(body.finalUrl).toBe("https://example.com/mcp?access_token=[hidden]");
});
