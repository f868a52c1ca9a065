import { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { loopbackNet } from "@/testing/loopback";
import {
  captureAt,
  namesIn,
  problem,
  STATELESS,
  scriptedServer,
  type Turn,
  tool,
} from "@/testing/mcp/scripted-server";
import { SDK_MODES, sampleTools, startSdkServer } from "@/testing/mcp/sdk-servers";
import { visitWith } from "@/testing/visit";
import { HANDSHAKE_VERSIONS } from "./handshake";
import { captureHttp, sessionsClosed } from "./http";
import { authSchema, transcriptEntrySchema } from "./types";

async function sdkServer(options) {
  const server = await startSdkServer(options);
  onTestFinished(server.close);
  return server;
}

/** Holds every request back until `count` have come, so it passes only if they overlap. */
function together(count: number, answer: (turn: Turn) => unknown) {
  const held: Turn[] = [];
  return (turn: Turn) => held.push(turn) === count && held.forEach(answer);
}

it("offers the versions that the official SDK knows", () => {
  expect(HANDSHAKE_VERSIONS).toEqual(SUPPORTED_PROTOCOL_VERSIONS.filter((version) => version < "2026"));
});

describe.each(SDK_MODES)("an official %s server", (mode) => {
  it("is read whole, with no finding", async () => {
    const server = await sdkServer({
      mode,
      tls: true,
      pageSize: 1,
      prompts: [{ name: "p" }],
      instructions: "Hi",
    });
    const stages: string[] = [];
    const capture = await captureAt(server.url, { progress: (stage) => stages.push(stage) });
    expect(capture).toMatchObject({
      endpoint: server.url,
      finalUrl: server.url,
      status: "INSPECTED",
      mode,
      negotiatedVersion: mode === "STATELESS" ? "2026-07-28" : "2025-11-25",
      serverInfo: { name: "notes" },
      instructions: "Hi",
      tools: { complete: true, stoppedBecause: null },
      prompts: { items: ['{"name":"p"}'], complete: true },
      auth: { required: false, resourceMetadata: null },
      tls: { subject: "localhost" },
      findings: [],
    });
    expect(capture.tools.items.map((item) => JSON.parse(item))).toEqual(sampleTools());
    expect(stages).toContain("Listing tools, page 2");
    expect(JSON.parse(JSON.stringify(capture))).toEqual(capture);
    expect(transcriptEntrySchema.array().parse(capture.transcript)).toEqual(capture.transcript);
    expect(authSchema.parse(capture.auth)).toEqual(capture.auth);
  });

  it("asks for a login, and lists with one", async () => {
    const server = await sdkServer({ mode, authorization: "Bearer open-sesame" });
    expect(await captureAt(server.url)).toMatchObject({
      status: "AUTH_REQUIRED",
      tools: { complete: false },
    });
    const capture = await captureAt(server.url, {
      credentials: { Authorization: "Bearer open-sesame", Accept: "text/plain" },
    });
    expect(capture).toMatchObject({ status: "INSPECTED", mode });
    expect(JSON.stringify(capture)).not.toContain("sesame");
  });

  it("gives the same result whatever is remembered", async () => {
    const server = await sdkServer({ prompts: [] });
    const memories = [
      null,
      "x",
      { lists: ["tools/call"] },
      { offer: "2024-11-05" },
      { lists: ["resources/list"] },
    ];
    for (server.mode of SDK_MODES) memories.push((await captureAt(server.url)).memory);
    Object.assign(server, { mode, prompts: undefined, tools: [tool("new")] });
    const cold = await captureAt(server.url);
    expect(namesIn(cold.tools)).toEqual(["new"]);
    for (const memory of memories) {
      expect({ ...(await captureAt(server.url, { memory })), transcript: [] }).toEqual({
        ...cold,
        transcript: [],
      });
    }
  });

  it("is asked again over connections that are already open", async () => {
    const server = await sdkServer({ mode });
    const net = await loopbackNet();
    onTestFinished(net.close);
    let connections = 0;
    server.server.on("connection", () => connections++);
    for (let check = 0; check < 10; check++) {
      await captureHttp(parseUrlTarget(server.url), visitWith(net));
      await sessionsClosed();
    }
    // Each HTTP+SSE stream takes its connection with it.
    expect(connections).toBeLessThan(mode === "SSE" ? 20 : 10);
  });
});

describe("overlap", () => {
  it("asks a remembered stateless server for its lists beside discovery", async () => {
    const both = together(2, (turn) => STATELESS[turn.method](turn));
    const server = await scriptedServer({ "server/discover": both, "tools/list": both });
    expect((await server.capture({ memory: { lists: ["tools/list"], needsBasicView: false } })).mode).toBe(
      "STATELESS",
    );
    expect(server.seen("tools/list")).toHaveLength(1);
    expect(server.seen("initialize")).toEqual([]);
  });

  it("initializes a remembered session server beside discovery", async () => {
    const both = together(2, (turn) => turn.asUsual());
    const server = await scriptedServer({ "server/discover": both, initialize: both });
    expect(
      (await server.capture({ memory: { offer: "2025-11-25", needsBasicView: false } })).findings,
    ).toEqual([]);
    expect(server.seen("initialize")).toHaveLength(1);
  });

  it("closes a session that was opened on a wrong guess", async () => {
    const server = await scriptedServer({ "server/discover": STATELESS["server/discover"] });
    expect((await server.capture({ memory: { offer: "2025-11-25", needsBasicView: false } })).mode).toBe(
      "STATELESS",
    );
    await sessionsClosed();
    expect(server.seen("DELETE /mcp")).toHaveLength(1);
  });

  it("answers before the DELETE is answered, and sends it after the check's time is up", async () => {
    const controller = new AbortController();
    const server = await scriptedServer({ "DELETE /mcp": () => {} });
    const { transcript } = await server.capture({ signal: controller.signal });
    controller.abort();
    await vi.waitFor(() => expect(server.seen("DELETE /mcp")).toHaveLength(1), 10_000);
    expect(server.seen("DELETE /mcp")[0].headers["mcp-session-id"]).toBe("session-1");
    server.seen("DELETE /mcp")[0].send(405);
    expect(transcript.map(({ method, outcome }) => `${method}: ${outcome}`)).toEqual([
      "server/discover: error -32601",
      "initialize: ok",
      "notifications/initialized: ok",
      "tools/list: ok",
      "DELETE: not awaited",
    ]);
  });
});

describe("redirects", () => {
  it.each([301, 302, 307, 308])(
    "follows a %i with the method and body, and shows where it ended",
    async (status) => {
      const server = await scriptedServer({
        "*": (turn) => (turn.path === "/mcp/" ? turn.send(status, "", { location: "/mcp" }) : turn.asUsual()),
      });
      const capture = await captureAt(`${server.url}/`);
      expect(capture).toMatchObject({
        endpoint: `${server.url}/`,
        finalUrl: server.url,
        tools: { complete: true },
      });
    },
  );

  it("refuses a downgrade to plain HTTP, and suggests the URL with a slash", async () => {
    const inner = await scriptedServer();
    const server = await scriptedServer(
      { "*": (turn) => turn.send(301, "", { location: `${inner.url}/` }) },
      { tls: true },
    );
    await expect(server.capture()).rejects.toMatchObject(problem("EGRESS_BLOCKED", `proxy.*${server.url}/`));
    expect(inner.turns).toEqual([]);
  });

  it("gives up on a loop", async () => {
    const server = await scriptedServer({ "*": (turn) => turn.send(307, "", { location: "/mcp" }) });
    await expect(server.capture()).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", "redirected more"));
  });

  it("reports tools that come from another origin, which gets no credentials", async () => {
    const other = await scriptedServer();
    const server = await scriptedServer({
      "tools/list": (turn) => turn.send(307, "", { location: other.url }),
    });
    expect((await server.capture({ credentials: { "x-api-key": "secret-key" } })).finalUrl).toBe(other.url);
    expect(other.turns.map(({ headers }) => headers["x-api-key"])).toEqual([undefined]);
  });
});
