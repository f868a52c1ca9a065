import { readdirSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROUTES } from "@/lib/api/routes";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import { startApp } from "@/testing/app";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";

// One workspace holds a private server, a watch and a published server. Every route and page is then asked
// for them by name and by id, as if those had leaked. A route or page that has no sample here fails the test.

const MARK = "confidential";
const TOKEN = "tok-7d31f0b9a4c2";
const NAME = "local-notes";
const tools = (name) => [
  { name: `${MARK}_${name}`, description: "Lists notes.", inputSchema: { type: "object" } },
];

let app;
let server;
let receiver;
let keys;
let ids;

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const cookie = (key) => ({ cookie: `agentprint-workspace=${key}` });
const send = (headers, method, url, body?) =>
  app.send(url, {
    method,
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body: JSON.stringify(body),
  });

beforeAll(async () => {
  [app, server, receiver] = await Promise.all([
    startApp({ AGENTPRINT_COOLDOWN_SECONDS: "600" }),
    startSdkServer({ authorization: `Bearer ${TOKEN}`, tools: tools("first") }),
    startReceiver(),
  ]);
  const newKey = async () => (await app.post("/api/v1/workspaces", {})).body.key;
  keys = { owner: await newKey(), other: await newKey() };
  const post = async (url, body) => (await app.post(url, body, bearer(keys.owner))).body;
  const headers = bearer(TOKEN);
  const watch = await post("/api/v1/watches", {
    kind: "mcp",
    target: server.url,
    headers,
    webhookUrl: receiver.url,
  });
  server.tools = tools("second");
  const {
    observationId: to,
    targetId,
    drift,
  } = await post("/api/v1/mcp/inspect", { endpoint: server.url, headers });
  const capture = captureOffline(JSON.stringify(tools("published")));
  const published = await post("/api/v1/mcp/publish", { name: NAME, capture });
  const share = (shared) =>
    send(bearer(keys.owner), "PATCH", `/api/v1/workspace/targets/${targetId}`, { shared });
  const unshared = (await share(true)).body.shared.page.split("/").at(-1);
  await share(false);
  ids = { watch: watch.id, from: drift.previousObservationId, to, targetId, unshared, published };
}, 180_000);
afterAll(() => Promise.all([app.stop(), server.close(), receiver.close()]));

const targets = () => [server.url, ids.targetId, NAME, ids.published.targetId];
const byTarget =
  (parameter, more = "") =>
  () =>
    targets().map((target) => ({ query: `${parameter}=${encodeURIComponent(target)}${more}` }));
const byId = (names, body?) => () => names.map((name) => ({ id: ids[name], body }));
const bodies = (make) => () => make().map((body) => ({ body }));
const byPair = () => [{ query: `from=${ids.from}&to=${ids.to}` }];
/** It is given nothing that could name a workspace's data. */
const plain = () => [{}];

const SAMPLES = {
  ...Object.fromEntries(
    Object.entries({ mcp: "endpoint", a2a: "url", did: "did" }).flatMap(([kind, parameter]) => [
      // A name or an id would be looked up as a host, so only the address is checked.
      [`GET /api/v1/${kind}/inspect`, () => byTarget(parameter)().slice(0, kind === "did" ? 0 : 1)],
      [`GET /api/v1/${kind}/history`, byTarget(parameter)],
      [`GET /api/v1/${kind}/feed`, byTarget(parameter)],
      [`POST /api/v1/${kind}/analyze`, plain],
    ]),
  ),
  "GET /api/v1/did/inspect": plain,
  "POST /api/v1/mcp/inspect": bodies(() => [{ endpoint: server.url }]),
  "POST /api/v1/a2a/inspect": bodies(() => [{ url: server.url }]),
  "POST /api/v1/mcp/publish": bodies(() => [{ name: NAME, capture: captureOffline('{"tools": []}') }]),
  "GET /api/v1/observations/{id}": () => [ids.to, ids.published.observationId].map((id) => ({ id })),
  "GET /api/v1/diff": byPair,
  "POST /api/v1/watches": bodies(() => [
    { kind: "mcp", target: server.url },
    { kind: "mcp", target: server.url, baselineObservationId: ids.from },
  ]),
  "GET /api/v1/watches/{id}": byId(["watch"]),
  "PATCH /api/v1/watches/{id}": byId(["watch"], { paused: true, webhookUrl: null }),
  "DELETE /api/v1/watches/{id}": byId(["watch"]),
  "POST /api/v1/watches/{id}/check": byId(["watch"]),
  "POST /api/v1/workspaces": plain,
  "GET /api/v1/workspace": plain,
  "DELETE /api/v1/workspace": plain,
  "POST /api/v1/workspace/key": plain,
  "PATCH /api/v1/workspace/targets/{id}": byId(["targetId"], { shared: true }),
  "DELETE /api/v1/workspace/targets/{id}": byId(["targetId"]),
  "GET /api/v1/shared/{id}": byId(["unshared", "targetId"]),
  "POST /api/v1/agents/verify-delegation": plain,
  "POST /api/v1/agents/authorize": plain,
  "GET /api/v1/agents/verify-tool": plain,
  "POST /api/v1/delegation/verify": plain,
  "POST /api/v1/fast-verify/jws": plain,
  "GET /api/health": plain,
  "GET /api/v1/openapi.json": plain,

  "GET /": plain,
  "GET /agents": byTarget("endpoint", "&tab=mcp"),
  "GET /tools/mcp-check": byTarget("endpoint"),
  "GET /compare": byPair,
  "GET /compare/history": () => [{ query: `page=/tools/mcp-check&from=${ids.from}&to=${ids.to}` }],
  "GET /observations/{id}": () => [{ id: ids.to }, { id: ids.to, query: "data=/tools" }],
  "GET /login/callback": () =>
    ["", `code=c&state=${ids.watch}`, `error=access_denied&state=${ids.targetId}`].map((query) => ({
      query,
    })),
  "GET /login/client.json": plain,
  "GET /reference": plain,
  "GET /servers": plain,
  "GET /servers/{id}": () => [ids.targetId, ids.published.targetId].map((id) => ({ id })),
  "POST /servers/start": plain,
  "GET /shared/{id}": byId(["unshared", "targetId"]),
  "GET /watches/{id}": byId(["watch"]),
  "GET /watches/new": plain,
  "POST /mcp": bodies(() =>
    Object.entries({
      inspect_mcp_server: { endpoint: server.url },
      get_history: { kind: "mcp", target: server.url },
      compare_observations: { from: ids.from, to: ids.to },
    }).map(([name, input]) => ({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: input },
    })),
  ),
  "GET /badge/mcp": byTarget("endpoint"),
  "GET /badge/shared/{id}": byId(["unshared", "targetId"]),
};

/** With the owner's key these do show the workspace, which proves that their samples name it. */
const SHOWN_TO_OWNER = [
  "POST /mcp",
  ...["mcp/history", "mcp/feed", "observations/{id}", "diff", "watches/{id}", "workspace"].map(
    (route) => `GET /api/v1/${route}`,
  ),
  ...[
    "agents",
    "tools/mcp-check",
    "compare",
    "observations/{id}",
    "servers",
    "servers/{id}",
    "watches/{id}",
  ].map((page) => `GET /${page}`),
];

async function walk(route, headers) {
  const [method, template] = route.split(" ");
  const answers = [];
  for (const { id, query, body } of SAMPLES[route]()) {
    const url = `${template.replace("{id}", id)}${query ? `?${query}` : ""}`;
    const answer = await send(headers, method, url, body);
    const text = JSON.stringify([answer.headers, answer.body]);
    const hidden = [
      MARK,
      TOKEN,
      receiver.url,
      new URL(receiver.url).host,
      ids.from,
      ids.to,
      ids.watch,
      ids.targetId,
    ];
    // A page may repeat the id that it was asked for.
    const asked = url + JSON.stringify(body);
    const shown = hidden.filter((secret) => text.includes(secret) && !asked.includes(secret));
    if (template.startsWith("/badge") && /\d tools?/.test(text)) shown.push("a badge");
    answers.push({ url, status: answer.status, shown });
  }
  return answers;
}

test("every route and page has a sample", () => {
  const files = readdirSync(path.join(PACKAGE_ROOT, "app"), { recursive: true }).map((file) =>
    `/${file}`.replaceAll("\\", "/"),
  );
  const pages = files
    .filter((file) => /\/(page\.tsx|route\.ts)$/.test(file) && !file.startsWith("/api/"))
    .map((file) => path.posix.dirname(file).replace(/\[(\w+)\]/g, "{$1}"));
  const sampled = Object.keys(SAMPLES);
  expect(
    ROUTES.map((route) => `${route.method} ${route.path}`).filter((route) => !sampled.includes(route)),
  ).toEqual([]);
  expect(pages.filter((page) => !sampled.some((route) => route.endsWith(` ${page}`)))).toEqual([]);
});

test.each(SHOWN_TO_OWNER)("the owner sees the workspace at %s, but never its credential", async (route) => {
  const shown = (await walk(route, cookie(keys.owner))).flatMap((answer) => answer.shown);
  expect(shown).not.toEqual([]);
  expect(shown.filter((secret) => secret === TOKEN || secret === receiver.url)).toEqual([]);
});

describe.each([
  ["a stranger", () => ({})],
  ["another workspace's script", bearer],
  ["another workspace's browser", cookie],
  [
    "another site's page, with the owner's cookie",
    () => ({ ...cookie(keys.owner), origin: "https://other.example" }),
  ],
])("%s", (who, headersOf) => {
  // Another site can link to a page, but the browser does not let it read the answer.
  const routes = Object.keys(SAMPLES).filter(
    (route) => !who.includes("site") || !/^GET \/(?!api)/.test(route),
  );

  test("learns nothing of the workspace, and changes nothing in it", { timeout: 180_000 }, async () => {
    const held = async () => (await send(bearer(keys.owner), "GET", "/api/v1/workspace")).body;
    const before = await held();
    expect(before.targets).toHaveLength(2);
    for (const route of routes) {
      const { key } = /workspace(\/key)?$/.test(route)
        ? (await app.post("/api/v1/workspaces", {})).body
        : { key: keys.other };
      for (const { url, status, shown } of await walk(route, headersOf(key))) {
        expect.soft(shown, `${route}: ${url}`).toEqual([]);
        expect.soft(status, `${route}: ${url}`).not.toBe(500);
      }
    }
    expect(await held()).toEqual(before);
  });
});

test("a stranger's check neither joins the owner's check in flight nor gets its result from the cooldown", async () => {
  const endpoint = `${server.url}?concurrent`;
  server.delayMs = 300;
  const answers = await Promise.all([
    app.post("/api/v1/mcp/inspect", { endpoint, headers: bearer(TOKEN) }, bearer(keys.owner)),
    app.check(endpoint),
    app.post("/api/v1/mcp/inspect", { endpoint }, bearer(keys.other)),
  ]);
  answers.push(await app.check(endpoint));
  expect(answers.map(({ body }) => body.tools.length)).toEqual([1, 0, 0, 0]);
});

test("the log holds no key, credential, webhook or private address", () => {
  expect(app.output()).toContain("/api/v1/workspace");
  for (const secret of [keys.owner, TOKEN, receiver.url, server.url, ids.targetId])
    expect(app.output()).not.toContain(secret);
});
