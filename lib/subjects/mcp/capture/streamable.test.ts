import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { createMemoryNet } from "@/lib/net/memory";
import { parseUrlTarget } from "@/lib/subjects/url-target";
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
import { visitWith } from "@/testing/visit";
import { captureHttp } from "./http";

const LIST = { tools: [tool("é")] };
const NOTE = '{"jsonrpc":"2.0","method":"notifications/message","params":{}}';
const EVENTS = { "content-type": "text/event-stream" };
const listed = (answer: Script[string]) => captureScripted({ "tools/list": answer });
const encoded = (name: string, encode: (text: string) => Buffer) => (turn: Turn) =>
  turn.send(200, encode(turn.wrap(LIST)), { "content-encoding": name });

/** A zstd frame of one stored block, as Node 20 has no encoder. */
function zstd(text: string) {
  const size = Buffer.byteLength(text);
  const block = (size << 3) | 1;
  return Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, size, block & 255, block >> 8, 0]),
    Buffer.from(text),
  ]);
}

describe("a reply", () => {
  it.each(
    Object.entries<Script[string]>({
      "in gzip": encoded("gzip", gzipSync),
      "in brotli": encoded("br", brotliCompressSync),
      "in deflate": encoded("deflate", deflateSync),
      "in zstd": encoded("zstd", zstd),
      "after a byte-order mark": (turn) => turn.send(200, `\ufeff\n${turn.wrap(LIST)}`),
      "with a null error": (turn) =>
        turn.send(200, { jsonrpc: "2.0", id: turn.id, error: null, result: LIST }),
      "in CRLF lines": (turn) => turn.stream(`event: message\r\ndata: ${turn.wrap(LIST)}\r\n\r\n`),
      "in CR lines": (turn) => turn.stream(`event: message\rdata: ${turn.wrap(LIST)}\r\r`),
      "with a CRLF split across chunks": async (turn) => {
        turn.stream('data: {"jsonrpc":"2.0",\r');
        await sleep(20);
        turn.response.write(`\ndata: "id":${turn.id},"result":${JSON.stringify(LIST)}}\r\n\r\n`);
      },
      "after a priming event": (turn) => turn.stream(`id: 0\ndata:\n\n: hi\n\ndata: ${turn.wrap(LIST)}\n\n`),
      "after a notification, noise and another's response": (turn) =>
        turn.stream(
          `data: ${NOTE}\n\ndata: [DONE]\n\ndata: {"id":99,"result":{}}\n\ndata: ${turn.wrap(LIST)}\n\n`,
        ),
      "with no blank line after it": (turn) => turn.send(200, `data: ${turn.wrap(LIST)}`, EVENTS),
      "after a dropped connection": (turn) => (turn.nth === 1 ? turn.response.destroy() : turn.result(LIST)),
    }),
  )("%s is read without comment", async (_, answer) => {
    const capture = await listed(answer);
    expect([namesIn(capture.tools), capture.tools.complete, capture.findings]).toEqual([["é"], true, []]);
  });

  it.each<[string, Script[string], string]>([
    [
      "whose id became a string",
      (turn) => turn.stream(`data: {"jsonrpc":"2.0","id":"${turn.id}","result":${JSON.stringify(LIST)}}\n\n`),
      "response-id-altered",
    ],
    [
      "with a fixed id",
      (turn) => turn.send(200, { jsonrpc: "2.0", id: 0, result: LIST }),
      "response-id-altered",
    ],
    ["without jsonrpc", (turn) => turn.send(200, { id: turn.id, result: LIST }), "protocol-member-missing"],
    ["in a batch", (turn) => turn.send(200, `[${NOTE},${turn.wrap(LIST)}]`), "response-batched"],
    [
      "in a streamed batch",
      (turn) => turn.stream(`data: [${NOTE},${turn.wrap(LIST)}]\n\n`),
      "response-batched",
    ],
    ["of JSON labelled as events", (turn) => turn.result(LIST, EVENTS), "content-type-wrong"],
    [
      "of JSON labelled as HTML",
      (turn) => turn.result(LIST, { "content-type": "text/html" }),
      "content-type-wrong",
    ],
    [
      "of events labelled as JSON",
      (turn) => turn.send(200, `data: ${turn.wrap(LIST)}\n\n`),
      "content-type-wrong",
    ],
  ])("%s is read, with a finding", async (_, answer, rule) => {
    const capture = await listed(answer);
    expect([namesIn(capture.tools), capture.tools.complete, rulesIn(capture)]).toEqual([["é"], true, [rule]]);
  });

  it("may be a batch under 2025-03-26", async () => {
    const capture = await captureScripted({
      initialize: (turn) => turn.send(200, `[${turn.wrap(greetingWith({ protocolVersion: "2025-03-26" }))}]`),
    });
    expect(capture.findings).toEqual([]);
  });

  it("keeps each definition's exact text", async () => {
    const items = ['{ "name":"a", "n":1.0, "n":1e400,"x":"\\ud800" }', "null", '"b"'];
    const capture = await listed((turn) =>
      turn.send(200, `{"jsonrpc":"2.0","id":${turn.id},"result":{"tools":[${items}]}}`),
    );
    expect(capture.tools).toEqual({ items, complete: true, stoppedBecause: null });
  });

  it.each<[string, Script[string], string, string]>([
    ["an unknown encoding", encoded("lzma", Buffer.from), "UPSTREAM_UNAVAILABLE", "lzma"],
    [
      "17 MiB once unpacked",
      encoded("gzip", (text) => gzipSync(text + " ".repeat(17 << 20))),
      "PAYLOAD_TOO_LARGE",
      "16 MiB",
    ],
    [
      "deep nesting",
      (turn) => turn.stream(`data: {"jsonrpc":"2.0","result":${"[".repeat(200)}\n\n`),
      "INVALID_DOCUMENT",
      "128",
    ],
    ["HTTP 500", (turn) => turn.send(500), "UPSTREAM_UNAVAILABLE", "tools/list with HTTP 500"],
    ["HTTP 403", (turn) => turn.send(403), "UPSTREAM_UNAVAILABLE", "blocked"],
  ])("with %s is refused by name", async (_, answer, code, words) => {
    await expect(listed(answer)).rejects.toMatchObject(problem(code, words));
  });
});

describe("a stream", () => {
  it("that stays open is closed after the response", async () => {
    let closed;
    await listed((turn) => {
      closed = once(turn.response, "close");
      turn.stream(`data: ${turn.wrap(LIST)}\n\n`);
    });
    await expect(closed).resolves.toEqual([]);
  });

  it("gets its ping answered, and is given no roots", async () => {
    let waiting: Turn;
    const server = await scriptedServer({
      "tools/list": (turn) => {
        waiting = turn;
        turn.stream(`data: {"id":${turn.id},"method":"ping"}\n\ndata: {"id":"r","method":"roots/list"}\n\n`);
      },
      response: (turn) => {
        turn.send(202);
        if (turn.nth === 2) waiting.response.end(`data: ${waiting.wrap(LIST)}\n\n`);
      },
    });
    expect(namesIn((await server.capture()).tools)).toEqual(["é"]);
    expect(server.seen("response").map(({ body }) => JSON.parse(body))).toEqual(
      expect.arrayContaining([
        { jsonrpc: "2.0", id: 2, result: {} },
        { jsonrpc: "2.0", id: "r", result: { roots: [] } },
      ]),
    );
  });

  it.each(["end", "destroy"])("is resumed from its last event after %s()", async (how) => {
    const server = await scriptedServer({
      "tools/list": async (turn) => {
        turn.stream("id: e1\nretry: 5\ndata:\n\n");
        await sleep(50);
        turn.response[how]();
      },
      "GET /mcp": (turn) =>
        turn.send(
          turn.headers["last-event-id"] ? 200 : 405,
          turn.headers["last-event-id"] !== "e2"
            ? "id: e2\ndata:\n\n"
            : `data: ${server.seen("tools/list")[0].wrap(LIST)}\n\n`,
          EVENTS,
        ),
    });
    expect(namesIn((await server.capture()).tools)).toEqual(["é"]);
    expect(
      server.seen("GET /mcp").map(({ headers }) => [headers["last-event-id"], headers["mcp-session-id"]]),
    ).toEqual([
      [undefined, "session-1"],
      ["e1", "session-1"],
      ["e2", "session-1"],
    ]);
  });

  it.each([{}, STATELESS])("that cannot be resumed is asked for afresh", async (script) => {
    const capture = await captureScripted({
      ...script,
      "tools/list": (turn) =>
        turn.nth === 1 ? turn.send(200, "id: 1\ndata:\n\n", EVENTS) : turn.result(LIST),
    });
    expect(namesIn(capture.tools)).toEqual(["é"]);
  });
});

describe("a session that the server forgets", () => {
  it.each<Script[string]>([
    (turn) => turn.send(404),
    (turn) => turn.error(-32000, "Bad Request: No valid session ID provided", { status: 400 }),
  ])("is opened again, and the list read from its start", async (forget) => {
    const capture = await listed((turn) => {
      if (turn.headers["mcp-session-id"] === "session-2") return turn.result(LIST);
      return turn.params.cursor ? forget(turn) : turn.result({ tools: [tool("old")], nextCursor: "1" });
    });
    expect([namesIn(capture.tools), capture.tools.complete]).toEqual([["é"], true]);
  });

  it("is opened again only once", async () => {
    const server = await scriptedServer({ "tools/list": (turn) => turn.send(404) });
    await expect(server.capture()).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", "HTTP 404"));
    expect(server.seen("initialize")).toHaveLength(2);
  });
});

describe("properties", () => {
  const target = parseUrlTarget("https://example.com/mcp");
  const discovery = { supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, ...CACHING };

  it("reads the same tools however a stream is cut and its lines end", async () => {
    const definitions = fc.array(fc.jsonValue({ maxDepth: 2, stringUnit: "grapheme" }), { maxLength: 4 });
    const cases = fc.tuple(definitions, fc.constantFrom("\n", "\r", "\r\n"), fc.integer({ min: 1, max: 40 }));
    await fc.assert(
      fc.asyncProperty(cases, async ([tools, end, size]) => {
        const net = createMemoryNet(async (request) => {
          if (request.method !== "POST") return new Response(null, { status: 404 });
          const { id, method } = await request.json();
          const result = method === "tools/list" ? { tools } : discovery;
          const bytes = Buffer.from(
            `\ufeffdata: {"id":${id},${end}data: "result":${JSON.stringify(result)}}${end}${end}`,
          );
          const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
            bytes.subarray(n * size, (n + 1) * size),
          );
          return new Response(ReadableStream.from(chunks), { headers: EVENTS });
        });
        const capture = await captureHttp(target, visitWith(net));
        expect(capture.tools.items).toEqual(tools.map((one) => JSON.stringify(one)));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("meets any answers with a capture or a Problem", async () => {
    const member = fc.jsonValue({ maxDepth: 2 });
    const names = [
      "tools",
      "nextCursor",
      "capabilities",
      "protocolVersion",
      "supportedVersions",
      "serverInfo",
      "code",
      "resource",
    ];
    const loose = fc.oneof(member, fc.constant(discovery), fc.dictionary(fc.constantFrom(...names), member));
    const body = fc.oneof(
      fc.string(),
      fc.dictionary(fc.constantFrom("result", "error", "id"), loose).map((one) => JSON.stringify(one)),
    );
    const answers = fc.array(fc.tuple(fc.constantFrom(200, 200, 200, 400, 401, 404, 500), body), {
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(answers, async (script) => {
        let turn = 0;
        const net = createMemoryNet(() => {
          const [status, text] = script[turn++ % script.length];
          return new Response(text, { status });
        });
        const outcome = await captureHttp(target, visitWith(net)).catch((error) => error);
        expect(isProblem(outcome) || outcome.tools.complete === (outcome.tools.stoppedBecause === null)).toBe(
          true,
        );
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
