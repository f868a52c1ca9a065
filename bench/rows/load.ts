import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "@/testing/app";
import { listen } from "@/testing/loopback";
import { ensure, getText, type Options, type Result, type Row, timed, unseen } from "../measure";

export const HEALTH_BUDGET_MS = 500;
const PROBE_GAP_MS = 20;

/** Its list is serialised beforehand, so that this process is free to time its probes. */
function serverOf(tools: Options["tools"]): ReturnType<typeof listen> {
  const list = Buffer.from(JSON.stringify({ tools }));
  const greeting = JSON.stringify({ supportedVersions: ["2026-07-28"], capabilities: { tools: {} } });
  return listen(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const { id, method } = (await json(request)) as { id: number; method: string };
    response.setHeader("content-type", "application/json").write(`{"jsonrpc":"2.0","id":${id},"result":`);
    response.write(method === "tools/list" ? list : greeting);
    response.end("}");
  });
}

/** The slowest answer to health or to an uncached badge until `work` ends. */
export async function slowestDuring(app: string, work: Promise<unknown>): Promise<number> {
  let working = true;
  const ended = work.finally(() => {
    working = false;
  });
  let slowest = 0;
  for (; working; await sleep(PROBE_GAP_MS)) {
    const paths = ["/api/health", `/badge/mcp?endpoint=https://bench.example/${performance.now()}`];
    slowest = Math.max(slowest, await timed(() => Promise.all(paths.map((path) => getText(app + path)))));
  }
  await ended;
  return slowest;
}

/** Against the time within which health and badges must answer, on the embedded database. */
export const load: Row = async ({ tools }) => {
  const large = await serverOf(Array.from({ length: 10 }, (_, mark) => unseen(tools, mark)).flat());
  const silent = await listen(() => {});
  const app = await startApp({ AGENTPRINT_MAX_CHECKS: "200" });
  const check = (endpoint: string): Promise<Response> =>
    fetch(`${app.url}/api/v1/mcp/inspect?endpoint=${encodeURIComponent(endpoint)}`);
  const answered = async (asking: Promise<Response>, status: number): Promise<void> => {
    const response = await asking;
    await response.body?.pipeTo(new WritableStream());
    ensure(response.status === status, `a ${status} from ${response.url}, not ${response.status}`);
  };
  const loads: Record<string, () => Promise<unknown>> = {
    "200 stuck checks": () =>
      Promise.all(Array.from({ length: 200 }, (_, n) => answered(check(`${silent.origin}/${n}`), 502))),
    "a check of 10,000 tools": () => answered(check(large.origin), 200),
    "the page of that result": () =>
      answered(fetch(`${app.url}/tools/mcp-check?endpoint=${large.origin}`), 200),
  };
  try {
    await getText(`${app.url}/badge/mcp?endpoint=https://bench.example/`);
    const results: Result[] = [];
    for (const [name, start] of Object.entries(loads)) {
      const ours = await slowestDuring(app.url, start());
      results.push({
        work: `Slowest health or badge during ${name}`,
        ours,
        peer: HEALTH_BUDGET_MS,
        unit: "ms",
        atMost: 1,
      });
    }
    return results;
  } finally {
    await Promise.all([app.stop(), large.close(), silent.close()]);
  }
};
