import { describe, expect, it } from "vitest";
import {
  CACHING,
  captureScripted,
  greetingWith,
  namesIn,
  problem,
  rulesIn,
  type Script,
  STATELESS,
  scriptedServer,
  type Turn,
  tool,
} from "@/testing/mcp/scripted-server";

const HTML = { "content-type": "text/html" };
const CHALLENGE = { "www-authenticate": "Bearer" };
const onlyVersions = (supported: string[]) => (turn: Turn) =>
  turn.error(-32022, "Unsupported protocol version", { status: 400, data: { supported } });

describe("after server/discover", () => {
  it.each(
    Object.entries<Script[string]>({
      "400 and JSON that is not JSON-RPC": (turn) => turn.send(400, { error: { code: "BadRequest" } }),
      "404 for lack of a session": (turn) => turn.error(-32001, "Session not found", { status: 404 }),
      "200 and -32601": (turn) => turn.error(-32601),
      "400 and -32602": (turn) => turn.error(-32602, "Invalid", { status: 400 }),
      "422 and broken JSON": (turn) => turn.send(422, "{oops"),
      "an empty 200": (turn) => turn.send(200),
      "202": (turn) => turn.send(202),
      "204": (turn) => turn.send(204),
      "plain text": (turn) => turn.send(200, "OK", { "content-type": "text/plain" }),
      "a web page": (turn) => turn.send(200, "<html></html>", HTML),
      "an empty result": (turn) => turn.result({}),
      "a null result": (turn) => turn.result(null),
      "an empty event stream": (turn) => turn.send(200, "", { "content-type": "text/event-stream" }),
    }),
  )("gets %s, a session is opened without comment", async (_, discover) => {
    const capture = await captureScripted({ "server/discover": discover });
    expect(capture).toMatchObject({ mode: "SESSION", findings: [] });
    expect(namesIn(capture.tools)).toEqual(["a", "b"]);
  });

  it.each(
    Object.entries<Script[string]>({
      "500 and a home-made wrapper": (turn) => turn.send(500, { success: false, msg: "boom" }),
      "502": (turn) => turn.send(502, "<h1>Bad gateway</h1>", HTML),
      "401": (turn) => turn.send(401, "", CHALLENGE),
      "403": (turn) => turn.send(403),
      "a dropped connection": (turn) => turn.response.destroy(),
      "broken JSON": (turn) => turn.send(200, '{"jsonrpc":'),
      "no answer at all": () => {},
    }),
  )("gets %s, initialize is tried once", async (_, discover) => {
    const server = await scriptedServer({ "server/discover": discover });
    const capture = await server.capture({ credentials: { authorization: "Bearer t" } });
    expect(capture).toMatchObject({ status: "INSPECTED", mode: "SESSION", auth: { required: false } });
    expect(rulesIn(capture)).toEqual(["discover-mishandled"]);
    expect(server.seen("initialize").map(({ headers }) => headers.authorization)).toEqual(["Bearer t"]);
  });

  it.each(
    Object.entries<Script[string]>({
      "a refusal": onlyVersions(["2025-03-26", "2025-06-18"]),
      "a result": (turn) => turn.result({ supportedVersions: ["2025-03-26", "2025-06-18"] }),
    }),
  )("gets %s that names older versions, the newest is offered", async (_, discover) => {
    const server = await scriptedServer({ "server/discover": discover });
    expect(await server.capture()).toMatchObject({
      negotiatedVersion: "2025-06-18",
      supportedVersions: ["2025-03-26", "2025-06-18"],
    });
    expect(server.seen("tools/list")[0].headers["mcp-protocol-version"]).toBe("2025-06-18");
  });

  it.each<[string, Script[string], string]>([
    ["429", (turn) => turn.send(429), "limiting requests"],
    ["-32020", (turn) => turn.error(-32020, "Header mismatch", { status: 400 }), "Header mismatch"],
    ["-32021", (turn) => turn.error(-32021, "Needs roots", { status: 400 }), "Needs roots"],
    ["only later versions", onlyVersions(["2030-01-01"]), "names 2030-01-01"],
  ])("gets %s, nothing else is tried", async (_, discover, words) => {
    const server = await scriptedServer({ "server/discover": discover });
    await expect(server.capture()).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", words));
    expect(server.seen("initialize")).toEqual([]);
  });

  it("gets capabilities but no versions, the server is taken as stateless", async () => {
    const capture = await captureScripted({
      ...STATELESS,
      "server/discover": (turn) => turn.result({ capabilities: { tools: {} }, ...CACHING }),
    });
    expect(capture).toMatchObject({
      mode: "STATELESS",
      findings: [{ pointer: "/result/supportedVersions" }],
    });
  });

  it("fails once on a stateless server, it is asked again", async () => {
    const capture = await captureScripted({
      ...STATELESS,
      "server/discover": (turn) => (turn.nth === 1 ? turn.send(502) : STATELESS[turn.method](turn)),
    });
    expect(capture).toMatchObject({ mode: "STATELESS", findings: [] });
  });
});

describe("the handshake", () => {
  it("sends both content types, a User-Agent and small positive ids, and only lists", async () => {
    const server = await scriptedServer();
    await server.capture();
    const posts = server.turns.filter(({ body }) => body !== "");
    expect(posts.map(({ method }) => method)).toEqual([
      "server/discover",
      "initialize",
      "notifications/initialized",
      "tools/list",
    ]);
    expect(posts.map(({ id }) => id)).toEqual([1, 1, undefined, 2]);
    for (const { headers } of posts) expect(headers.accept).toBe("application/json, text/event-stream");
    for (const { headers } of server.turns) expect(headers["user-agent"]).toMatch(/^Agentprint\//);
  });

  it.each([200, 202, 204])("takes %i for the notification, without reading a body", async (status) => {
    const capture = await captureScripted({
      "notifications/initialized": (turn) => turn.send(status, "{no"),
    });
    expect(capture).toMatchObject({ tools: { complete: true }, findings: [] });
  });

  it("goes on when the notification is refused", async () => {
    const capture = await captureScripted({ "notifications/initialized": (turn) => turn.send(400) });
    expect([capture.tools.complete, rulesIn(capture)]).toEqual([true, ["initialized-refused"]]);
  });

  it.each([{ supported: ["2024-11-05"] }, undefined])(
    "steps down when its version is refused (%j)",
    async (data) => {
      const capture = await captureScripted({
        initialize: (turn) =>
          turn.params.protocolVersion === "2024-11-05"
            ? turn.asUsual()
            : turn.error(-32602, "Unsupported protocol version", { data }),
      });
      expect(capture.negotiatedVersion).toBe("2024-11-05");
    },
  );

  it("notes missing members and an unknown version, and still lists", async () => {
    const capture = await captureScripted({
      initialize: (turn) => turn.result({ protocolVersion: "1.0\n" }),
    });
    expect(namesIn(capture.tools)).toEqual(["a", "b"]);
    expect(capture.findings.map(({ rule, pointer }) => pointer || rule)).toEqual([
      "/result/capabilities",
      "/result/serverInfo/name",
      "/result/serverInfo/version",
      "/result/protocolVersion",
      "capability-undeclared",
    ]);
  });

  it("notes what a stateless server leaves out, and takes serverInfo from its pre-release place", async () => {
    const capture = await captureScripted({
      "server/discover": (turn) =>
        turn.result({ ...greetingWith(), supportedVersions: ["2026-07-28"], ...CACHING }),
      "tools/list": (turn) => turn.result({ tools: [tool("a")], ttlMs: 0, cacheScope: "public" }),
    });
    expect(capture).toMatchObject({
      serverInfo: { name: "scripted" },
      tools: { complete: true },
      findings: [{ rule: "protocol-member-missing", subject: "tools/list", pointer: "/result/resultType" }],
    });
  });
});

describe("a login", () => {
  it.each(["initialize", "notifications/initialized", "tools/list"])(
    "may be asked for at %s",
    async (step) => {
      expect(await captureScripted({ [step]: (turn) => turn.send(401, "", CHALLENGE) })).toMatchObject({
        status: "AUTH_REQUIRED",
        auth: { required: true, wwwAuthenticate: "Bearer" },
        tools: { complete: false },
      });
    },
  );

  it.each([401, 403])("gets one initialize after a %i with a challenge, and nothing more", async (status) => {
    const server = await scriptedServer({ "*": (turn) => turn.send(status, "", CHALLENGE) });
    expect(await server.capture()).toMatchObject({ status: "AUTH_REQUIRED", mode: null, memory: null });
    expect(
      server.turns.map(({ method }) => method).filter((method) => !method.includes("well-known")),
    ).toEqual(["server/discover", "initialize"]);
  });

  it("is reported when initialize fails some other way", async () => {
    const capture = await captureScripted({ ...STATELESS, "server/discover": (turn) => turn.send(401) });
    expect(capture.status).toBe("AUTH_REQUIRED");
  });

  it("is recognised in a JSON-RPC error behind a refused version", async () => {
    const capture = await captureScripted({
      "server/discover": onlyVersions(["2025-06-18"]),
      initialize: (turn) => turn.error(-32001, "Unauthorized"),
    });
    expect(capture.status).toBe("AUTH_REQUIRED");
  });
});

describe("when nothing works", () => {
  it.each<[string, Script[string], string, string]>([
    ["a web page", (turn) => turn.send(200, "<!doctype html>", HTML), "NOT_MCP", "web page"],
    ["404", (turn) => turn.send(404), "NOT_MCP", "HTTP 404.*/mcp"],
    ["some other API", (turn) => turn.send(200, { status: "ok" }), "NOT_MCP", "no JSON-RPC response"],
    ["another JSON-RPC service", (turn) => turn.error(-32601), "NOT_MCP", "-32601"],
    ["a result of another kind", (turn) => turn.result("0x1"), "NOT_MCP", "not what MCP defines"],
    [
      "403 with no challenge",
      (turn) => turn.error(-32000, "Unauthorized", { status: 403 }),
      "UPSTREAM_UNAVAILABLE",
      "blocked",
    ],
    ["406", (turn) => turn.send(406), "UPSTREAM_UNAVAILABLE", "is up"],
    ["503", (turn) => turn.send(503, "Down for repair"), "UPSTREAM_UNAVAILABLE", "503.*Down for repair"],
    ["dropped connections", (turn) => turn.response.destroy(), "UPSTREAM_UNAVAILABLE", "broke off"],
    ["broken JSON", (turn) => turn.send(200, '{"jsonrpc":'), "INVALID_DOCUMENT", "not valid JSON"],
  ])("%s is named", async (_, answer, code, words) => {
    await expect(captureScripted({ "*": answer })).rejects.toMatchObject(problem(code, words));
  });

  it.each(["server/discover", "initialize", "tools/list"])("the check's end cuts %s short", async (step) => {
    const controller = new AbortController();
    const capturing = captureScripted({ [step]: () => controller.abort() }, { signal: controller.signal });
    await expect(capturing).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", "time ran out"));
  });
});

describe("HTTP+SSE", () => {
  const RESULTS = {
    initialize: greetingWith({ protocolVersion: "2024-11-05" }),
    "tools/list": { tools: [tool("a")] },
  };

  function legacy(endpoint: string, refuse: Script[string], inPost = false): Script {
    let stream: Turn;
    return {
      "GET /mcp": (turn) => {
        stream = turn;
        turn.stream(`: hello\r\n\r\nevent: endpoint\r\ndata: ${endpoint}\r\n\r\n`);
      },
      "*": (turn) => {
        if (turn.path !== "/messages?s=1") return refuse(turn);
        if (inPost && turn.id) return turn.result(RESULTS[turn.method]);
        if (turn.id)
          stream.response.write(`data: keep-alive\n\ndata: ${turn.wrap(RESULTS[turn.method])}\n\n`);
        turn.send(202, "Accepted");
      },
    };
  }

  it.each(
    Object.entries<Script[string]>({
      "404": (turn) => turn.send(404, "<pre>Cannot POST</pre>", HTML),
      "405": (turn) => turn.send(405),
      "500": (turn) => turn.send(500),
      "a stream of its own": (turn) => turn.stream("event: endpoint\ndata: /elsewhere\n\n"),
    }),
  )("is found after POST gets %s", async (_, refuse) => {
    const capture = await captureScripted(legacy("messages?s=1", refuse));
    expect(capture).toMatchObject({
      mode: "SSE",
      negotiatedVersion: "2024-11-05",
      finalUrl: capture.endpoint,
    });
    expect(namesIn(capture.tools)).toEqual(["a"]);
  });

  it("takes an answer from the POST itself", async () => {
    const capture = await captureScripted(legacy("/messages?s=1", (turn) => turn.send(405), true));
    expect(namesIn(capture.tools)).toEqual(["a"]);
  });

  it("posts to no other origin", async () => {
    const other = await scriptedServer();
    const capturing = captureScripted(legacy(other.url, (turn) => turn.send(405)));
    await expect(capturing).rejects.toMatchObject(problem("EGRESS_BLOCKED", "another origin"));
    expect(other.turns).toEqual([]);
  });

  it("may ask for a login on the stream", async () => {
    const capture = await captureScripted({
      "*": (turn) => turn.send(405),
      "GET /mcp": (turn) => turn.send(401),
    });
    expect(capture.status).toBe("AUTH_REQUIRED");
  });

  it("names a stream that closes early", async () => {
    const capturing = captureScripted({
      "*": (turn) => turn.send(turn.path === "/m" ? 202 : 405),
      "GET /mcp": (turn) => turn.send(200, "event: endpoint\ndata: /m\n\n"),
    });
    await expect(capturing).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", "closed its event stream"));
  });
});
