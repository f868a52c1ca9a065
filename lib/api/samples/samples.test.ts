import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import pino from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { valueAt } from "@/lib/json/pointer";
import { createRequestListener } from "@/lib/server/requests";
import { Service } from "@/lib/server/service";
import { readSettings } from "@/lib/server/settings";
import { startSdkAgent } from "@/testing/a2a/sdk-server";
import { listen, loopbackNet } from "@/testing/loopback";
import { startReceiver } from "@/testing/receiver";
import { startService } from "@/testing/service";
import { ROUTES } from "../routes";
import { allSamples } from "./index";

const ROUTE_NAMES = Object.keys(allSamples(""));

let api;
let net;
beforeAll(async () => {
  net = await loopbackNet();
  api = await startService({ net });
});
afterAll(() => api.close());

/** The service on a port of its own, where its /mcp has no history yet. */
async function serve() {
  let listener;
  const { origin, close } = await listen((request, response) => listener(request, response));
  onTestFinished(close);
  const log = pino({ level: "error" });
  const settings = readSettings({ AGENTPRINT_RATE_LIMIT: "0" });
  const service = new Service({ settings, store: api.store, net, log, publicUrl: origin });
  const pages = toNodeHandler({
    fetch: (request) => service.handle(request, { client: "192.0.2.1", crossSite: false }),
  });
  listener = createRequestListener({ service, pages, trustedProxies: [], dev: false, log });
  return origin;
}

function operationsOf({ paths, webhooks }) {
  return Object.fromEntries(
    Object.entries({ ...paths, ...webhooks }).flatMap(([path, item]) =>
      Object.entries(item).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  );
}

/** Runs the command as it is printed. The function only makes curl report the status and type as well. */
async function run(operation, variables) {
  const report = String.raw`curl() { command curl -q -sS --write-out '\n%{http_code} %{content_type}' "$@"; }`;
  const { stdout } = await promisify(execFile)(
    "sh",
    ["-uc", `${report}\n${operation["x-codeSamples"][0].source}`],
    {
      env: { PATH: process.env.PATH, ...variables },
    },
  );
  const [, text, status, type] = /^(.*)\n(\d+) (.*)$/s.exec(stdout);
  return { status, type, body: type.includes("json") ? JSON.parse(text) : text.trim() };
}

/** The real answer cut down as the shown one is. The two are equal unless the shown one is untrue. */
function excerpt(real, shown) {
  if (typeof shown === "string" && typeof real === "string") {
    const pattern = shown.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".+");
    return new RegExp(`^${pattern}$`, "s").test(real) ? shown : real;
  }
  if (Array.isArray(shown) && Array.isArray(real))
    return shown.length === 0 ? real : shown.map((item, index) => excerpt(real[index], item));
  if (!shown || !real || typeof shown !== "object" || typeof real !== "object") return real;
  return Object.fromEntries(Object.keys(shown).map((name) => [name, excerpt(real[name], shown[name])]));
}

test("every route, the badges and the webhook have a sample", async () => {
  const documented = Object.keys(operationsOf((await api.get("/api/v1/openapi.json")).body));
  expect(documented).toEqual(expect.arrayContaining(ROUTES.map(({ method, path }) => `${method} ${path}`)));
  expect(ROUTE_NAMES.toSorted()).toEqual(documented.toSorted());
});

test.each(ROUTE_NAMES)(
  "the sample of %s gives its answer, after only the steps that it lists",
  async (name) => {
    const [origin, agent, receiver] = await Promise.all([serve(), startSdkAgent(), startReceiver()]);
    onTestFinished(() => Promise.all([agent.close(), receiver.close()]).then(() => {}));
    const operations = operationsOf(await (await fetch(`${origin}/api/v1/openapi.json`)).json());
    const operation = operations[name];
    const { before, answer = "" } = operation["x-sample"];

    const variables = {};
    for (const step of before) {
      if (step.variable) {
        variables[step.variable] = { AGENT_URL: agent.origin, WEBHOOK_URL: receiver.url }[step.variable];
        continue;
      }
      const { body } = await run(operations[step.run], variables);
      for (const [variable, { member, lastSegment }] of Object.entries(step.set)) {
        const pointer = `/${member.replaceAll(".", "/")}`;
        expect(valueAt(operations[step.run]["x-sample"].answer, pointer), `${member} is shown`).toBeDefined();
        const value = String(valueAt(body, pointer));
        variables[variable] = lastSegment ? value.split("/").at(-1) : value;
      }
    }
    const { status, type, body } = await run(operation, variables);

    if (operation.operationId === "watchEvent") {
      expect(excerpt(receiver.accepted(), [answer])).toEqual([answer]);
      for (const header of operation.parameters)
        expect(receiver.requests[0].headers).toHaveProperty(header.name);
      return;
    }
    expect(excerpt(body, answer)).toEqual(answer);
    const [[documented, { content = { "": null } }]] = Object.entries(operation.responses);
    expect([status, type.split(";")[0]]).toEqual([documented, Object.keys(content)[0].split(";")[0]]);
  },
);
