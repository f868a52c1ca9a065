import { json } from "node:stream/consumers";
import { SUBJECTS } from "@/lib/subjects";
import { startApp } from "@/testing/app";
import { listen } from "@/testing/loopback";
import { ensure, type Row } from "../measure";
import { CHAINS, SHAPES, type Shape } from "../shapes";
import { HEALTH_BUDGET_MS, slowestDuring } from "./load";

const PAGE_BUDGET_KB = 10_000;
const LISTS = ["tools", "prompts", "resources"];

/** What the shape answers to each MCP method, or to a GET. Serialised beforehand, to leave this process free. */
function answersOf(kind: Shape["kind"], made: Record<string, unknown>): Record<string, string> {
  if (kind !== "mcp") return { GET: String(made.log ?? JSON.stringify(made)) };
  const { tools, prompts, resources, ...greeting } = made;
  const capabilities = Object.fromEntries(LISTS.map((list) => [list, {}]));
  return {
    "server/discover": JSON.stringify({ supportedVersions: ["2026-07-28"], capabilities, ...greeting }),
    "resources/templates/list": '{"resourceTemplates":[]}',
    ...Object.fromEntries(
      LISTS.map((list) => [`${list}/list`, JSON.stringify({ [list]: made[list] ?? [] })]),
    ),
  };
}

async function fetched(url: string, init?: RequestInit): Promise<Blob> {
  const response = await fetch(url, init);
  const body = await response.blob();
  ensure(response.ok, `a 200 from ${url}, not ${await body.slice(0, 300).text()}`);
  return body;
}

/** Checks both editions, then reads all that the service shows of them. Gives the size of the largest page. */
async function prepare(app: string, shape: Shape): Promise<() => Promise<number>> {
  let answers: Record<string, string> = {};
  const site = await listen(
    async (request, response) => {
      const { id, method = "GET" } = (request.method === "POST" ? await json(request) : {}) as Record<
        string,
        string
      >;
      const answer = answers[method];
      if (!answer) return void response.writeHead(404).end();
      response.setHeader("content-type", "application/json");
      response.end(
        method === "GET" ? answer : `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${answer}}`,
      );
    },
    { tls: true },
  );
  const made = [1, 2].map((edition) => shape.make(edition, site.origin));
  const target = String(made[0]?.id ?? site.origin);
  const editions = made.map((edition) => answersOf(shape.kind, edition));
  const query = `?${SUBJECTS[shape.kind].parameter}=${encodeURIComponent(target)}`;
  const api = `${app}/api/v1/${shape.kind}`;
  return async () => {
    try {
      for (answers of editions) {
        const response = await fetch(`${api}/inspect${query}`);
        const body = await response.blob();
        // On a slow machine the analysis may run out of time. There is then no page, but health was still timed.
        if (response.status === 413 && (await body.text()).includes("more time")) return 0;
        ensure(response.ok, `a 200 for ${shape.name}, not ${response.status}`);
      }
    } finally {
      await site.close();
    }
    const [to, from] = JSON.parse(await (await fetched(`${api}/history${query}`)).text()).history;
    await fetched(`${api}/feed${query}`);
    let largest = 0;
    for (const page of [
      `/observations/${to.observationId}`,
      `/observations/${to.observationId}?data=`,
      `/compare?from=${from.observationId}&to=${to.observationId}`,
    ]) {
      largest = Math.max(largest, (await fetched(app + page)).size);
    }
    return largest;
  };
}

/** Posts the delegation form as a browser without JavaScript does, so that the server draws the whole answer. */
async function prepareChain(app: string, chain: string[]): Promise<() => Promise<number>> {
  const page = `${app}/agents?tab=delegation`;
  const actions = [...(await (await fetched(page)).text()).matchAll(/name="(\$ACTION_ID_\w+)"/g)];
  const body = new FormData();
  body.set(actions.at(-1)?.[1] ?? "", "");
  body.set("tab", "delegation");
  body.set("chain", chain.join("\n"));
  return async () => {
    const answer = await fetched(page, { method: "POST", body, headers: { origin: app } });
    ensure((await answer.text()).includes("Decoded claims"), "a drawing of the chain");
    return answer.size;
  };
}

/** Inputs that are made to be costly, against the time within which health must answer and a page's budget. */
export const shapes: Row = async () => {
  const app = await startApp({ AGENTPRINT_STORAGE_MIB_PER_HOUR: "0" });
  const cases = [
    ...SHAPES.map((shape) => ({ name: shape.name, ready: () => prepare(app.url, shape) })),
    ...Object.entries(CHAINS).map(([name, make]) => ({ name, ready: () => prepareChain(app.url, make()) })),
  ];
  try {
    // The first page and the first badge load their code.
    for (const path of ["/agents?example=poisoned", "/compare", "/badge/mcp?endpoint=https://bench.example/"])
      await fetched(app.url + path);
    const worst = { ms: 0, kB: 0 };
    for (const { name, ready } of cases) {
      const work = (await ready())();
      const ms = await slowestDuring(app.url, work);
      const kB = (await work) / 1000;
      console.error(`${name}: ${Math.round(ms)} ms, ${Math.round(kB)} kB`);
      Object.assign(worst, { ms: Math.max(worst.ms, ms), kB: Math.max(worst.kB, kB) });
    }
    return [
      {
        work: "Slowest health or badge, costly inputs",
        ours: worst.ms,
        peer: HEALTH_BUDGET_MS,
        unit: "ms",
        atMost: 1,
      },
      { work: "Largest page, costly inputs", ours: worst.kB, peer: PAGE_BUDGET_KB, unit: "kB", atMost: 1 },
    ];
  } finally {
    await app.stop();
  }
};
