import { once } from "node:events";
import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { listen } from "@/testing/loopback";
import { greetingWith, namesIn, problem, rulesIn, tool } from "@/testing/mcp/scripted-server";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";
import { captureStdio, type StdioCommand } from "./stdio";

function capture(launch: StdioCommand, signal = new AbortController().signal) {
  return captureStdio(launch, { signal, progress: () => {} });
}

/** A handshake server that runs `quirk` on each message before it answers. */
function quirky(quirk: string, setUp = ""): StdioCommand {
  const results = JSON.stringify({ initialize: greetingWith(), "tools/list": { tools: [tool("a")] } });
  const source = `${setUp};
    const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method } = JSON.parse(line), result = ${results}[method];
      ${quirk};
      if (id && method) send(result ? { id, result } : { id, error: { code: -32601, message: "No" } });
    });`;
  return { command: process.execPath, args: ["-e", source] };
}

describe.concurrent("a local server", () => {
  it.each([
    ["modern", "2026-07-28"],
    ["legacy", "2025-11-25"],
  ])("on the official %s SDK is read with no finding", async (era, negotiatedVersion) => {
    const result = await capture({
      ...STDIO_SERVER,
      env: { MCP_ERA: era, MCP_TOOLS: JSON.stringify([tool("é")]) },
    });
    expect(result).toMatchObject({ mode: "STDIO", endpoint: null, negotiatedVersion, findings: [] });
    expect(namesIn(result.tools)).toEqual(["é"]);
  });

  it("may log in another encoding than UTF-8, but not answer in one", async () => {
    const latin1 = (text: string) => `process.stdout.write(${text} + "\\n", "latin1")`;
    expect(rulesIn(await capture(quirky(latin1('"d\\xe9but"'))))).toEqual(["stdout-noise"]);
    const answer = latin1('JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [{ name: "\\xe9" }] } })');
    await expect(capture(quirky(`if (method === "tools/list") return ${answer}`))).rejects.toMatchObject(
      problem("INVALID_DOCUMENT", "UTF-8"),
    );
  });

  it("shows as many tools as it shows a real host", async () => {
    const args = [
      createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js"),
    ];
    const { tools } = await capture({ command: process.execPath, args });
    expect(namesIn(tools)).toEqual(
      expect.arrayContaining(["get-roots-list", "trigger-sampling-request", "trigger-url-elicitation"]),
    );
  });

  it.each([
    ["announces", 'send({ method: "notifications/tools/list_changed" })'],
    ["does not announce", ""],
  ])("that registers its tools late, and %s them, is listed whole", async (_, announce) => {
    const late = `if (method === "tools/list" && !globalThis.ready) {
      setTimeout(() => { globalThis.ready = true; ${announce} }, 300);
      return send({ id, result: { tools: [] } });
    }`;
    expect(namesIn((await capture(quirky(late))).tools)).toEqual(["a"]);
  });

  it.each([
    ["indented", "process.stdout.write(JSON.stringify(JSON.parse(text), null, 2) + '\\n')"],
    [
      "with a Content-Length",
      "process.stdout.write('Content-Length: ' + text.length + '\\r\\n\\r\\n' + text)",
    ],
    ["after a log's text", "process.stdout.write('[out] ' + text + '\\n')"],
    ["in UTF-16", "process.stdout.write('\\ufeff' + text + '\\r\\n', 'utf16le')"],
  ])("that writes its messages %s is read, with a finding", async (_, write) => {
    const result = await capture(quirky("", `console.log = (text) => ${write}`));
    expect([namesIn(result.tools), rulesIn(result)]).toEqual([["a"], ["stdout-misframed"]]);
  });

  it("that writes something like messages is stopped early, and quoted", async () => {
    const garbled = quirky(
      "",
      `console.log = (text) => process.stdout.write(text.replaceAll('"', "'") + "\\n")`,
    );
    await expect(capture(garbled)).rejects.toMatchObject(
      problem("NOT_MCP", /cannot be read as MCP.*'jsonrpc'/s),
    );
  });

  it.each([
    [
      "notifies",
      'console.log(JSON.stringify({ jsonrpc: "2.0", method: "notifications/message", params: { level: "error" } }))',
    ],
    ["echoes what it is sent", 'process.stdin.on("data", (text) => console.log("got " + text))'],
  ])("that %s while it starts is waited for", async (_, setUp) => {
    const slow = `${setUp}; const write = console.log, ready = new Promise((done) => setTimeout(done, 6500))`;
    const result = await capture(
      quirky(
        "console.log = (text) => text.startsWith('got') ? write(text) : ready.then(() => write(text))",
        slow,
      ),
    );
    expect(namesIn(result.tools)).toEqual(["a"]);
  });

  it("that logs a failure on server/discover and reads no more is started again", async () => {
    const stuck =
      'if (method === "server/discover") { globalThis.stuck = true; console.error("ValidationError: " + method) } if (globalThis.stuck) return';
    expect(namesIn((await capture(quirky(stuck))).tools)).toEqual(["a"]);
  });

  it("that is slow to start is started once, and gives the same result", async () => {
    const wait = "data:text/javascript,await new Promise((done) => setTimeout(done, 3200))";
    const stages: string[] = [];
    const result = await captureStdio(
      { ...STDIO_SERVER, args: ["--import", wait, ...STDIO_SERVER.args] },
      { signal: new AbortController().signal, progress: (stage) => stages.push(stage) },
    );
    expect(stages.filter((stage) => /starting/i.test(stage))).toHaveLength(1);
    expect(result).toMatchObject({
      negotiatedVersion: "2026-07-28",
      findings: [],
      tools: { complete: true },
    });
  });

  it.each([
    [
      "logs to standard output",
      `console.log("[info] got", {id}, "\\n" + JSON.stringify({level:30,id,result:"ok"}))`,
      ["stdout-noise"],
    ],
    ["ignores server/discover", 'if (method === "server/discover") return', []],
    [
      "exits on server/discover",
      'if (method === "server/discover") process.exit(1)',
      ["discover-mishandled"],
    ],
    [
      "refuses it without an id",
      'if (method === "server/discover") return send({ id: null, error: { code: -32600 } })',
      [],
    ],
    [
      "pings first",
      'if (method === "tools/list") return send({ id: "p" + id, method: "ping" }); if (!method) return send({ id: +id.slice(1), result: { tools: [{ name: "a" }] } })',
      [],
    ],
  ])("that %s is read", async (_, quirk, rules) => {
    const result = await capture(quirky(quirk));
    expect([namesIn(result.tools), rulesIn(result)]).toEqual([["a"], rules]);
  });

  it("inherits none of our other variables", async () => {
    const result = await capture(quirky("if (process.env.VITEST) process.exit(1)"));
    expect(result.tools.complete).toBe(true);
  });

  it.each<[StdioCommand, string]>([
    [{ command: "no-such-mcp-command" }, '"no-such-mcp-command".*not found'],
    [{ command: process.execPath, cwd: "/no/such/folder" }, "working folder"],
    [{ command: "" }, "could not be started"],
    [
      {
        ...quirky("", 'console.error("bad key " + process.env.API_KEY); process.exit(3)'),
        env: { API_KEY: "hunter22" },
      },
      "status 3.*\nbad key \\[hidden\\]",
    ],
  ])("that cannot run is explained (%#)", async (launch, words) => {
    await expect(capture(launch)).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", words));
  });

  it("that writes without end is refused", async () => {
    const flood = quirky("return", 'process.stdout.write("x".repeat(17 << 20))');
    await expect(capture(flood)).rejects.toMatchObject(problem("PAYLOAD_TOO_LARGE", "16 MiB"));
  });

  it("is ended with its own children when the check's time runs out, though it ignores SIGTERM", async () => {
    // The grandchild holds a connection open for as long as it lives.
    const witness = await listen(() => {});
    const stubborn = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
    const grandchild = JSON.stringify(`${stubborn}; require("net").connect(${witness.port}, "127.0.0.1")`);
    const controller = new AbortController();
    const launch = quirky(
      "return",
      `${stubborn}; require("child_process").spawn(process.execPath, ["-e", ${grandchild}])`,
    );
    const capturing = capture(launch, controller.signal);
    const [socket] = await once(witness.server, "connection");
    const closed = once(socket, "close");
    controller.abort();
    await expect(capturing).rejects.toMatchObject(problem("UPSTREAM_UNAVAILABLE", "time ran out"));
    await closed;
    await witness.close();
  });
});
