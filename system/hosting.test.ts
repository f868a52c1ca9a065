import { execFile } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { COMMAND, metricsUrl, scratchFolder, startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres } from "@/testing/databases";
import { eventually } from "@/testing/eventually";
import { listen } from "@/testing/loopback";
import { scriptedServer, tool } from "@/testing/mcp/scripted-server";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";

const PUBLIC_URL = "https://agentprint.example";
const RATE_LIMIT = 20;
const scratch = scratchFolder();
let app;
let database;
let env;
let checked;
beforeAll(async () => {
  database = hasPostgres ? await createPostgresDatabase() : undefined;
  env = { DATABASE_URL: database?.url ?? "", AGENTPRINT_DATA_DIR: scratch.folder };
  app = await startApp({
    ...env,
    AGENTPRINT_PUBLIC_URL: PUBLIC_URL,
    AGENTPRINT_RATE_LIMIT: String(RATE_LIMIT),
    AGENTPRINT_METRICS_PORT: "0",
    AGENTPRINT_LOG_LEVEL: "debug",
  });
  const server = await startSdkServer();
  checked = (await app.check(server.url).finally(server.close)).body.target;
});
afterAll(async () => {
  await app.stop();
  await database?.drop();
  scratch.remove();
});

const connect = () => net.connect(Number(new URL(app.url).port), "127.0.0.1");

test("the policy's JSON Schema is served", async () => {
  expect((await app.get("/policy.schema.json")).body.title).toBe("Agentprint policy");
});

test("a GET of the API is compressed when asked, and an odd path is not taken for a route", async () => {
  const zipped = await fetch(`${app.url}/api/v1/openapi.json`, { headers: { "accept-encoding": "gzip" } });
  const plain = await app.get("/api/v1/openapi.json");
  expect([zipped.headers.get("content-encoding"), plain.headers["content-encoding"]]).toEqual([
    "gzip",
    undefined,
  ]);
  expect(await zipped.json()).toEqual(plain.body);
  expect((await app.send("/api/v1/observations/..\\..\\health")).status).toBe(308);
});

test("a page has the usual headers, and only scripts that carry this answer's nonce", async () => {
  const [{ headers, body }, again] = await Promise.all([app.get("/agents"), app.get("/agents")]);
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "strict-transport-security": "max-age=31536000",
    "content-security-policy": expect.stringContaining("default-src 'none'"),
  });
  const nonce = /script-src 'nonce-([^']+)' 'strict-dynamic';/.exec(headers["content-security-policy"])[1];
  const scripts = body.match(/<script[^>]*>/g);
  expect(scripts.filter((script) => !script.includes(`nonce="${nonce}"`))).toEqual([]);
  expect(again.headers["content-security-policy"]).not.toContain(nonce);
});

test.each(["/api/health", "/no-such-page", "/badge/mcp?endpoint=a.example", "/badge/none"])(
  "%s cannot be sniffed or run scripts",
  async (path) => {
    expect((await app.send(path)).headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringContaining("default-src 'none'"),
    });
  },
);

test("a forged Host reaches no link, page or redirect", async () => {
  const { url } = await scriptedServer();
  const forged = { host: "forged", "x-forwarded-host": "forged" };
  const { body } = await app.check(url, forged);
  expect(body.links.permalink).toBe(`${PUBLIC_URL}/observations/${body.observationId}`);
  for (const path of ["/", "/tools/mcp-check", "/api/v1/mcp/feed"])
    expect(JSON.stringify(await app.get(path, { endpoint: url }, forged))).not.toContain("forged");
});

test("malformed requests are refused, and nothing is fetched for them", async () => {
  let fetched = 0;
  const bystander = await listen((_request, response) => response.end(String(++fetched)));
  onTestFinished(bystander.close);
  const paths = ["//", "/%", "/observations/%E0%A4", "/api/v1/observations/%ff", "/badge/%", "*", "/\\"];
  for (const path of [...paths, `${bystander.origin}/`])
    expect([path, Math.floor((await app.send(path)).status / 100)]).toEqual([path, 4]);
  expect((await app.get("/agents", {}, { host: "[" })).status).toBe(400);
  expect(await text(connect().end("NONSENSE\r\n\r\n"))).toContain("400");
  expect(fetched).toBe(0);
});

test.each(["h2c", "websocket"])(
  "an offer to upgrade to %s is answered as an ordinary request",
  async (upgrade) => {
    expect((await app.get("/api/health", {}, { connection: "upgrade", upgrade })).status).toBe(200);
  },
);

test("clients that hang up harm nothing, and a check that was begun is still stored", async () => {
  const client = connect();
  const { url } = await scriptedServer({
    "tools/list": (turn) => {
      client.resetAndDestroy();
      turn.asUsual();
    },
  });
  client.write(`GET /api/v1/mcp/inspect?endpoint=${url} HTTP/1.1\r\nhost: localhost\r\n\r\n`);
  for (const path of ["/api/v1/mcp/analyze", "/mcp", "/agents"]) {
    const sender = connect().resume();
    await once(sender.end(`POST ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n[`), "close");
  }
  await eventually(async () => expect(await app.history(url)).toHaveLength(1));
  expect(app.output()).not.toMatch(/"level":"error"/);
});

test("logs and metrics name routes and operations, and no target, id, token or credential", async () => {
  const [{ url, origin }, receiver] = await Promise.all([scriptedServer(), startReceiver()]);
  onTestFinished(receiver.close);
  const { observationId } = (await app.check(url)).body;
  await app.get(`/observations/${observationId}`);
  await app.check(`${url}?api_key=hunter2hunter2`);
  await app.post("/api/v1/mcp/inspect", {
    endpoint: url,
    headers: { authorization: "Bearer hunter2hunter2" },
  });
  const watch = (await app.post("/api/v1/watches", { kind: "mcp", target: url, webhookUrl: receiver.url }))
    .body;
  await app.get(`/watches/${watch.id}`, { token: watch.token });
  await app.watch(watch);
  await eventually(() => expect(app.output()).toContain('"route":"/api/v1/watches/{id}"'));

  const metrics = await (await fetch(metricsUrl(app))).text();
  expect(metrics).toContain('agentprint_http_requests_total{route="/observations/{id}",status="200"} 1');
  expect(metrics).toContain('operation_seconds_count{operation="inspectMcpPrivately",outcome="ok"} 1');
  expect((await app.send("/metrics")).status).toBe(404);
  for (const secret of [origin, "hunter2", observationId, watch.id, watch.token, "private-part"])
    expect(app.output() + metrics).not.toContain(secret);
});

test("a forged X-Forwarded-For or client header earns no more checks", async () => {
  const statuses = [];
  for (let index = 0; index <= 2 * RATE_LIMIT; index++) {
    const forged = { "x-forwarded-for": `198.51.100.${index}`, "x-agentprint-client": `${index}` };
    statuses.push((await app.post("/api/v1/mcp/analyze", [tool("a")], forged)).status);
  }
  expect(statuses).toContain(429);
  expect(await app.badge("a.example")).toContain("not inspected yet");
});

test("forget deletes a target, however it is spelled, and says when there is none", async () => {
  await app.stop();
  const forget = (target) =>
    promisify(execFile)(process.execPath, [COMMAND, "forget", "mcp", target], { env });
  expect((await forget(` ${checked.replace("http", "HTTP")}`)).stdout).toContain(`Forgot ${checked}`);
  await expect(forget(checked)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Nothing"),
  });
});
