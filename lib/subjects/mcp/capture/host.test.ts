import { describe, expect, it } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { blocked } from "@/lib/net/problem";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { resultOf } from "@/testing/mcp/readings";
import {
  CACHING,
  captureScripted,
  greetingWith,
  namesIn,
  problem,
  rulesIn,
  STATELESS,
  scriptedServer,
  type Turn,
  tool,
} from "@/testing/mcp/scripted-server";
import { visitWith } from "@/testing/visit";
import { HOST_CAPABILITIES } from "./client-role";
import { captureHttp } from "./http";

const event = (message: object) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;
const TOOLS_CHANGED = event({ method: "notifications/tools/list_changed" });
const declaring = (capabilities: object) => (turn: Turn) =>
  turn.result(greetingWith({ capabilities }), { "mcp-session-id": "s" });

describe("as a host, the probe", () => {
  it("declares its capabilities on every stateless request, and in initialize", async () => {
    const [modern, legacy] = [await scriptedServer(STATELESS), await scriptedServer()];
    await Promise.all([modern.capture(), legacy.capture()]);
    expect(modern.seen("tools/list")[0].params._meta).toMatchObject({
      "io.modelcontextprotocol/clientCapabilities": HOST_CAPABILITIES,
    });
    expect(legacy.seen("initialize")[0].params.capabilities).toEqual(HOST_CAPABILITIES);
  });

  it("declares less to a server whose parser refuses the newer capabilities", async () => {
    const server = await scriptedServer({
      initialize: (turn) =>
        turn.body.includes('"form"') ? turn.error(-32603, 'Unrecognized field "form"') : turn.asUsual(),
    });
    expect(namesIn((await server.capture()).tools)).toEqual(["a", "b"]);
    expect(server.seen("initialize")[1].params.capabilities).toHaveProperty("roots");
  });

  it("answers requests on the session's own stream, and gives nothing away", async () => {
    const methods = ["roots/list", "sampling/createMessage", "elicitation/create", "tasks/list"];
    const server = await scriptedServer({
      "GET /mcp": (turn) => turn.stream(methods.map((method) => event({ id: method, method })).join("")),
      "tools/list": async (turn) => {
        await expect.poll(() => server.seen("response"), { timeout: 5000 }).toHaveLength(methods.length);
        turn.asUsual();
      },
    });
    expect((await server.capture()).tools.complete).toBe(true);
    const answers = server.seen("response").map(({ body }) => JSON.parse(body));
    expect(Object.fromEntries(answers.map(({ id, result, error }) => [id, result ?? error.code]))).toEqual({
      "roots/list": { roots: [] },
      "sampling/createMessage": -1,
      "elicitation/create": { action: "decline" },
      "tasks/list": -32601,
    });
  });

  it("lists skills where they are declared, and keeps each page's _meta", async () => {
    const capture = await captureScripted({
      ...STATELESS,
      "server/discover": (turn) =>
        turn.result({
          supportedVersions: ["2026-07-28"],
          capabilities: { tools: {}, extensions: { "io.modelcontextprotocol/skills": {} } },
          ...CACHING,
        }),
      "skills/list": (turn) =>
        turn.result({
          skills: [{ uri: `skill://${turn.nth}` }],
          nextCursor: turn.nth === 1 ? "2" : undefined,
          _meta: { page: turn.nth },
          ...CACHING,
        }),
    });
    expect(capture).toMatchObject({
      skills: { complete: true, items: ['{"uri":"skill://1"}', '{"uri":"skill://2"}'] },
      meta: [{ page: 1 }, { page: 2 }],
      findings: [],
    });
  });
});

describe("a list that is announced as changed", () => {
  const announcing = (namesAt: (nth: number) => string[]) =>
    captureScripted({
      "tools/list": (turn) =>
        turn.stream(
          `${TOOLS_CHANGED}data: ${turn.wrap({ tools: namesAt(turn.nth).map((name) => tool(name)) })}\n\n`,
        ),
    });

  it("is read again until it holds still", async () => {
    const { tools } = await announcing((nth) => (nth === 1 ? ["a"] : ["a", "late"]));
    expect([namesIn(tools), tools.complete]).toEqual([["a", "late"], true]);
  });

  it("is incomplete if it never does", async () => {
    expect((await announcing((nth) => [`t${nth}`])).tools.stoppedBecause).toMatch(/kept changing/);
  });

  it("is waited for when it was empty", async () => {
    const capture = await captureScripted({
      initialize: declaring({ tools: { listChanged: true } }),
      "GET /mcp": (turn) => setTimeout(() => turn.stream(TOOLS_CHANGED), 300),
      "tools/list": (turn) => turn.result({ tools: turn.nth === 1 ? [] : [tool("late")] }),
    });
    expect(namesIn(capture.tools)).toEqual(["late"]);
  });
});

describe("a credential in a redirect", () => {
  const TOKEN = "s3cr3t-value";
  const redirected = (query: string, arrive: (turn: Turn) => void) =>
    captureScripted({
      "*": (turn) =>
        turn.path === "/mcp" ? turn.send(307, "", { location: `/v2?page=2&${query}` }) : arrive(turn),
    });

  it.each([`access_token=${TOKEN}`, `t=${TOKEN}`])("is kept out of the capture (%s)", async (query) => {
    const open = await redirected(query, (turn) => turn.asUsual());
    const locked = await redirected(query, (turn) =>
      turn.send(401, "", { "www-authenticate": `Bearer realm="${turn.path}"` }),
    );
    expect(open.finalUrl).toMatch(/\/v2\?page=2&\w+=\[hidden\]$/);
    expect(JSON.stringify([open, locked])).not.toContain(TOKEN);
  });

  it("is hidden even when it is a short code", async () => {
    const { finalUrl } = await redirected("code=x7Kq2p", (turn) => turn.asUsual());
    expect(finalUrl).toMatch(/\?page=2&code=\[hidden\]$/);
  });

  it("is kept out of a failure", async () => {
    await expect(
      redirected(`access_token=${TOKEN}`, (turn) => turn.send(500, `No ${turn.path}`)),
    ).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", /access_token=\[hidden\]/));
  });

  it("cannot be used to blank a definition", async () => {
    const { tools } = await redirected("token=Does%20a.", (turn) => turn.asUsual());
    expect(tools.items[0]).toContain("Does a.");
  });
});

describe("a refusal", () => {
  const credentials = { authorization: "Bearer wrong-key-123" };
  const forbidding = (body: string, type = "application/json") => ({
    "*": (turn: Turn) => turn.send(403, body, { "content-type": type }),
  });

  it.each([
    ['{"error":"Invalid API key"}', undefined],
    ['{"message":"Forbidden"}', credentials],
    ["", credentials],
  ])("by 403 with %j is about the login", async (body, credentials) => {
    expect((await captureScripted(forbidding(body), { credentials })).status).toBe("AUTH_REQUIRED");
  });

  it("by a 403 page names both causes when credentials were sent", async () => {
    await expect(
      captureScripted(forbidding("<h1>Forbidden</h1>", "text/html"), { credentials }),
    ).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", /credentials that were sent are wrong.*blocked/));
  });

  it("of a token reads differently from the want of one", async () => {
    const capture = await captureScripted({ "*": (turn) => turn.send(401) });
    const [without, refused] = [false, true].map((sentCredentials) =>
      resultOf([], { ...capture, sentCredentials }),
    );
    expect([without.headline, without.auth.credentialsRefused]).toEqual([
      expect.stringContaining("needs a login"),
      false,
    ]);
    expect([refused.headline, refused.auth.credentialsRefused]).toEqual([
      expect.stringContaining("refused the credentials"),
      true,
    ]);
  });
});

it("does not blame a server for metadata that our own address guard would not fetch", async () => {
  const net = createMemoryNet(({ url }) => {
    if (url.startsWith("https://login.example/")) throw blocked("login.example has a private address.");
    if (!url.includes("oauth-protected-resource"))
      return new Response(null, { status: 401, headers: { "www-authenticate": "Bearer" } });
    return Response.json({
      resource: "https://notes.example/mcp",
      authorization_servers: ["https://login.example"],
    });
  });
  const capture = await captureHttp(parseUrlTarget("https://notes.example/mcp"), visitWith(net));
  expect(rulesIn(capture)).toEqual(["oauth-metadata-not-fetched"]);
});

it("lets other work run during a flood of broken events, and reads the answer after it", async () => {
  const flood = 'data:{"result"\n\n'.repeat(20_000);
  let isFlooding = false;
  let turns = 0;
  const count = () => {
    if (isFlooding) turns++;
    timer = setImmediate(count);
  };
  let timer = setImmediate(count);
  const net = createMemoryNet(async (request) => {
    if (request.method !== "POST") return new Response(null, { status: 404 });
    const { id, method } = await request.json();
    if (method === "server/discover")
      return Response.json({ jsonrpc: "2.0", id, result: { capabilities: { tools: {} } } });
    isFlooding = true;
    return new Response(flood + event({ id, result: { tools: [tool("a")] } }));
  });
  const capture = await captureHttp(parseUrlTarget("https://notes.example/mcp"), visitWith(net));
  clearImmediate(timer);
  expect(namesIn(capture.tools)).toEqual(["a"]);
  expect(turns).toBeGreaterThan(3);
});

it.each([
  [
    "lines that belong to no event",
    (turn: Turn) => turn.stream(`:\n${"x\n".repeat(6000)}`),
    "INVALID_DOCUMENT",
    "no event",
  ],
  [
    "messages in a batch",
    (turn: Turn) => turn.send(200, Array(2000).fill({})),
    "INVALID_DOCUMENT",
    "1,000 messages",
  ],
  [
    "values in _meta",
    (turn: Turn) => turn.result({ tools: [], _meta: { a: Array(60_000).fill(0) } }),
    "PAYLOAD_TOO_LARGE",
    "50,000 values",
  ],
])("refuses a flood of %s", async (_, answer, code, words) => {
  await expect(captureScripted({ "tools/list": answer })).rejects.toMatchObject(problem(code, words));
});
