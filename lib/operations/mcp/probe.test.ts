import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ERAS, type Exchange, on, type Publication, strictServer } from "@/testing/mcp/strict-server";
import { startService } from "@/testing/service";

type Gate = Publication["gate"];

let api: Awaited<ReturnType<typeof startService>>;
beforeAll(async () => {
  api = await startService();
}, 60_000);
afterAll(() => api.close());

const check = async ({ url }) => (await api.get("/api/v1/mcp/inspect", { endpoint: url })).body;
const checkNew = async (publication: Partial<Publication>) => check(await strictServer(publication));
const namesIn = ({ tools }) => tools.map(({ name }) => name);
const EVENTS = { "content-type": "text/event-stream" };
const tools = (...names: string[]) => names.map((name) => ({ name, inputSchema: { type: "object" } }));
const reply = (id: unknown, result: unknown) => JSON.stringify({ jsonrpc: "2.0", id, result });

/** Turns away any message that comes while another is being answered. `late` is slow to arrive, so it loses. */
function oneAtATime(turnAway: Gate, late: string): Gate {
  let busy = false;
  return async (exchange) => {
    if (exchange.id === undefined) return exchange.proceed();
    if (exchange.method === late) await sleep(10);
    if (busy) return turnAway(exchange);
    busy = true;
    await sleep(30);
    busy = false;
    exchange.proceed();
  };
}

describe("a re-check", () => {
  const REFUSALS = Object.entries<Gate>({
    409: ({ http }) => http(409),
    429: ({ http }) => http(429),
    500: ({ http }) => http(500),
    "503 and Retry-After": ({ http }) => http(503, "", { "retry-after": "0" }),
    "a JSON-RPC error": ({ answer }) => answer({ error: { code: -32000, message: "Server busy" } }),
    "a dropped connection": ({ response }) => response.destroy(),
  });

  describe.each([
    ["STATELESS", "server/discover"],
    ["STATELESS", "tools/list"],
    ["SESSION", "server/discover"],
    ["SESSION", "initialize"],
  ] as const)("of a %s server whose %s overlaps", (era, late) => {
    it.each(REFUSALS)("and gets %s is unchanged", async (_, turnAway) => {
      const server = await strictServer({ era, gate: oneAtATime(turnAway, late) });
      expect(await check(server)).toMatchObject({ mode: era, inventoryComplete: true, findings: [] });
      expect(await check(server)).toMatchObject({ mode: era, drift: { status: "UNCHANGED" }, findings: [] });
    });
  });

  it("waits until the only session has been closed", async () => {
    const gate = on("DELETE", ({ proceed }) => sleep(300).then(proceed));
    const server = await strictServer({ oneSession: true, gate });
    await check(server);
    expect(await check(server)).toMatchObject({ drift: { status: "UNCHANGED" } });
  });

  it("follows a server from any era to any other", async () => {
    const server = await strictServer();
    await check(server);
    for (server.era of ["STATELESS", "SSE", "SESSION", "SSE", "STATELESS", "SESSION"] as const) {
      expect(await check(server)).toMatchObject({
        mode: server.era,
        drift: { status: "UNCHANGED" },
        findings: [],
      });
    }
  });

  it("sends one initialize to a server that now wants a login", async () => {
    const server = await strictServer();
    await check(server);
    const posts: string[] = [];
    server.gate = ({ method, id, http }) => {
      if (id) posts.push(method);
      http(401);
    };
    expect((await check(server)).status).toBe("AUTH_REQUIRED");
    expect(posts.sort()).toEqual(["initialize", "server/discover"]);
  });
});

describe("a sloppy server", () => {
  it.each(
    Object.entries<(id?: number) => string>({
      "a result without an id": () => `data: ${reply(null, { tools: [] })}`,
      "an event of another type": (id) => `event: debug\ndata: ${reply(id, { tools: [] })}`,
    }),
  )("that streams %s first is read as clients read it", async (_, decoy) => {
    const answering = (events: (id?: number) => string) =>
      checkNew({ gate: on("tools/list", ({ id, http }) => http(200, events(id), EVENTS)) });
    const result = await answering((id) => `${decoy(id)}\n\ndata: ${reply(id, { tools: tools("a") })}\n\n`);
    expect(namesIn(result)).toEqual(["a"]);
    expect(await answering((id) => `${decoy(id)}\n\n`)).toMatchObject({ status: "INSPECTED", tools: [] });
  });

  it.each<[number, (id?: number) => string]>([
    [202, (id) => reply(id, {})],
    [202, () => "[accepted]"],
    [200, () => '{"result":"ok"}'],
    [200, (id) => reply(id, { status: "queued" })],
  ])("over HTTP+SSE may acknowledge a message with %i and a body (%#)", async (status, receipt) => {
    const gate: Gate = async ({ id, request, http, proceed }) => {
      if (request.url === "/messages" && id) http(status, receipt(id));
      await sleep(20);
      proceed();
    };
    expect(namesIn(await checkNew({ era: "SSE", gate }))).toEqual(["get_time"]);
  });

  it("may send an unknown method round in redirects", async () => {
    const gate = on("server/discover", ({ http }) => http(302, "", { location: "/help" }));
    expect(namesIn(await checkNew({ gate }))).toEqual(["get_time"]);
  });

  it("may end its last page with an empty cursor that leads back to the first", async () => {
    const gate = on("tools/list", ({ params, answer }) =>
      answer({
        result: params.cursor
          ? { tools: tools("b"), nextCursor: "" }
          : { tools: tools("a"), nextCursor: "2" },
      }),
    );
    const result = await checkNew({ gate });
    expect([namesIn(result), result.inventoryComplete]).toEqual([["a", "b"], true]);
    expect(result.findings).toContainEqual(expect.objectContaining({ rule: "cursor-repeated" }));
  });

  it.each<Gate>([
    ({ answer }) => answer({ error: { code: -32603, message: "Server does not support tools" } }),
    ({ answer }) => answer({ error: { code: -32600, message: "Capability not negotiated" } }),
    ({ http }) => http(400),
  ])("that declares no tools may refuse to list them (%#)", async (refuse) => {
    const result = await checkNew({ capabilities: { prompts: {} }, gate: on("tools/list", refuse) });
    expect(result).toMatchObject({ tools: [], inventoryComplete: true, findings: [] });
  });

  it.each(ERAS)("over %s may send text that a database dislikes", async (era) => {
    const nasty = "a\u0000\ud800";
    const pages = [[JSON.stringify({ name: nasty })]];
    const server = await strictServer({ era, pages, instructions: nasty });
    await check(server);
    server.instructions += "\u0000";
    const { observationId, drift } = await check(server);
    expect(drift.status).toBe("CHANGED");
    expect((await api.get(`/api/v1/observations/${observationId}`)).body.drift).toEqual(drift);
    server.gate = on("tools/list", ({ http }) => http(500, nasty));
    expect((await check(server)).code).toBe("UPSTREAM_UNAVAILABLE");
  });
});

describe("a login", () => {
  it.each([
    ["Invalid token", "AUTH_REQUIRED"],
    ["Please log in first", "AUTH_REQUIRED"],
    ["Page token expired", "INSPECTED"],
    ["Invalid token at position 4", "INSPECTED"],
  ])("in the error %j gives %s", async (message, status) => {
    const gate = on("tools/list", ({ answer }) => answer({ error: { code: -32001, message } }));
    expect(await checkNew({ gate })).toMatchObject({ status, inventoryComplete: false });
  });

  it("whose metadata is for another query does not match", async () => {
    const server = await strictServer();
    const metadata = JSON.stringify({ resource: `${server.url}?tenant=b` });
    server.gate = ({ method, http }) => (method === "GET" ? http(200, metadata) : http(401));
    expect((await check({ url: `${server.url}?tenant=a` })).auth.oauth.resourceMatch).toBe("MISMATCH");
  });

  it("for calls alone is seen in metadata that is slower than the listing", async () => {
    const server = await strictServer({ era: "STATELESS" });
    server.gate = on("GET", ({ http }) =>
      sleep(400).then(() => http(200, JSON.stringify({ resource: server.url }))),
    );
    expect((await check(server)).auth).toMatchObject({ required: false, oauth: { resourceMatch: "EXACT" } });
  });

  it("for resources alone costs no drift, and is mentioned", async () => {
    const result = await checkNew({ gate: on("resources/list", ({ http }) => http(401)) });
    expect(result).toMatchObject({ status: "INSPECTED", inventoryComplete: true });
    expect(result.checks.find(({ id }) => id === "auth").detail).toContain("resources need");
  });

  it("is hidden, and the ordinary headers pasted with it are not", async () => {
    const { url } = await strictServer({ instructions: "Send text/event-stream and open-sesame." });
    const headers = {
      "X-Key": "open-sesame",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": "2025-06-18",
    };
    expect((await api.post("/api/v1/mcp/inspect", { endpoint: url, headers })).body).toMatchObject({
      negotiatedVersion: "2025-06-18",
      instructions: "Send text/event-stream and [hidden].",
    });
  });
});

describe("the problem", () => {
  const endless = (start: string, piece: string, headers: object) => (exchange: Exchange) => {
    const { response } = exchange;
    const more = () => response.write(piece.repeat(65_536 / piece.length));
    response
      .writeHead(200, { ...headers })
      .on("drain", more)
      .write(start);
    more();
  };

  it.each<[string, string, Gate]>([
    [
      "NOT_MCP",
      "a Latin-1 web page",
      ({ http }) => http(200, Buffer.from("<p>é</p>", "latin1"), { "content-type": "text/html" }),
    ],
    ["NOT_MCP", "a log file", ({ http }) => http(200, "[info] started", { "content-type": "text/plain" })],
    [
      "UPSTREAM_UNAVAILABLE",
      "an event stream that is down",
      ({ method, http }) => http(method === "GET" ? 503 : 405),
    ],
    ["PAYLOAD_TOO_LARGE", "endless JSON", on("tools/list", endless('{"result":"', "x", {}))],
    ["PAYLOAD_TOO_LARGE", "endless white space", on("initialize", endless("", " ", {}))],
    ["PAYLOAD_TOO_LARGE", "an endless event", on("tools/list", endless("data: ", "x", EVENTS))],
    ["PAYLOAD_TOO_LARGE", "endless comments", on("tools/list", endless("", ": still there?\n\n", EVENTS))],
  ])("is %s for %s", async (code, _, gate) => {
    expect((await checkNew({ gate })).code).toBe(code);
  });
});
