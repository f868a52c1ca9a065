import { cpSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { COMMAND } from "@/testing/app";
import { LOCK, poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { eventually } from "@/testing/eventually";
import { answerAtIssuer, startProtectedServer } from "@/testing/login/issuer";
import { listen } from "@/testing/loopback";
import { connectClient, type Generation } from "@/testing/mcp/sdk-clients";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";

const [search, remove] = sampleTools();
const changed = { ...remove, description: poisonedTool().description };
const STDIO = ["--", STDIO_SERVER.command, ...STDIO_SERVER.args];

/** As a client starts it: from another folder. */
async function guarded(generation: Generation, folder: string, args: string[], env = {}, capabilities = {}) {
  const launch = {
    command: process.execPath,
    args: [COMMAND, "guard", "--lock", path.join(folder, LOCK), ...args],
  };
  const client = await connectClient(generation, { ...launch, cwd: tmpdir(), env }, capabilities);
  onTestFinished(() => client.close());
  return client;
}

test.each([
  [2, "STATELESS"],
  [2, "SESSION"],
  [1, "SESSION"],
  [1, "SSE"],
] as const)(
  "a client of generation %i gets only what is pinned from a %s server",
  async (generation, mode) => {
    const { run, folder, read } = workspace();
    const server = await serverForTest({
      mode,
      pageSize: 1,
      instructions: "Be brief.",
      authorization: "Bearer k-4f9a1c77",
    });
    const env = { AGENTPRINT_HEADERS: "Authorization: Bearer k-4f9a1c77" };
    await run(["pin", server.url], { env });
    Object.assign(server, { tools: [search, changed, poisonedTool()], instructions: "Be long." });
    const agents = new Set();
    server.server.on("request", ({ headers }) => agents.add(headers["user-agent"]));

    const client = await guarded(
      generation,
      folder,
      [server.url, "--log", path.join(folder, "log.jsonl")],
      env,
    );
    expect(client.getInstructions()).toBeUndefined();
    for (const name of ["delete_note", "helper"])
      await expect(client.callTool({ name, arguments: { id: "private" } })).rejects.toThrow(
        `guard withheld ${name}.`,
      );
    expect(await client.toolNames()).toEqual(["search_notes"]);
    expect((await client.callTool({ name: "search_notes" })).content).toEqual([
      { type: "text", text: "called search_notes" },
    ]);
    expect([server.calls, [...agents]]).toEqual([["search_notes"], ["editor/3.1"]]);

    const log = read("log.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(log.map(({ subject, method }) => `${subject} ${method}`)).toEqual([
      "server instructions null",
      "delete_note null",
      "helper null",
      "delete_note tools/call",
      "helper tools/call",
    ]);
    await eventually(() =>
      expect(client.stderr().match(/^agentprint guard: .* (delete_note|helper)\. /gm)).toHaveLength(4),
    );
    expect(client.stderr() + read("log.jsonl")).not.toMatch(/private|Ignore|4f9a/);
    await client.close();
    if (mode === "SESSION") expect(server.requests.at(-1)).toBe("DELETE /mcp");
  },
);

test.each([
  [1, "legacy"],
  [2, "legacy"],
  [1, "current"],
  [2, "current"],
] as const)(
  "a client of generation %i and a %s local server, which changes unannounced",
  async (generation, era) => {
    const { run, folder, write } = workspace();
    const env = { MCP_ERA: era, MCP_TOOLS_FILE: path.join(folder, write("tools.json", [search, remove])) };
    await run(["pin", "--env", "MCP_TOOLS_FILE", ...STDIO], { env });
    const client = await guarded(generation, folder, STDIO, env);
    const call = (name: string) => client.callTool({ name, arguments: { variable: "MCP_ERA" } });
    expect((await call("delete_note")).content).toEqual([{ type: "text", text: era }]);
    write("tools.json", [search, changed]);
    await eventually(() => expect(call("delete_note")).rejects.toThrow("It has changed"));
    expect(await client.toolNames()).toEqual(["search_notes"]);
  },
);

test("server-everything works whole: progress, sampling, roots, prompts, resources and cancellation", async () => {
  const { run, folder } = workspace();
  const script = path.join(
    PACKAGE_ROOT,
    "node_modules/@modelcontextprotocol/server-everything/dist/index.js",
  );
  const capabilities = { sampling: {}, roots: {}, elicitation: { form: {} } };
  await run(["pin", "--", process.execPath, script]);
  const client = await guarded(2, folder, ["--", process.execPath, script], {}, capabilities);
  const direct = await connectClient(2, { command: process.execPath, args: [script] }, capabilities);
  onTestFinished(() => direct.close());
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///project" }] }));
  client.setRequestHandler("sampling/createMessage", () => ({
    model: "m",
    role: "assistant",
    content: { type: "text", text: "sampled" },
  }));

  await eventually(async () => expect(await client.toolNames()).toContain("trigger-sampling-request"));
  for (const list of ["listTools", "listPrompts", "listResources", "listResourceTemplates"])
    await eventually(async () => expect(await client[list]()).toEqual(await direct[list]()));
  expect(client.getInstructions()).toBe(direct.getInstructions());
  const call = async (name: string, given: object, options = {}) =>
    JSON.stringify(await client.callTool({ name, arguments: { ...given } }, options));
  expect(await call("trigger-sampling-request", { prompt: "hi" })).toContain("sampled");
  expect((await client.getPrompt({ name: "simple-prompt" })).messages).toHaveLength(1);
  const cancel = new AbortController();
  const long = call(
    "trigger-long-running-operation",
    { duration: 30, steps: 300 },
    { signal: cancel.signal, onprogress: () => cancel.abort("enough") },
  );
  await expect(long).rejects.toThrow("enough");
  expect(await call("echo", { message: "still here" })).toContain("still here");
  expect(client.stderr()).not.toContain("agentprint guard");
});

test("on 2026-07-28 over HTTP: header parameters, subscriptions and cancellation", async () => {
  const { run, folder } = workspace();
  const state = { description: "Looks up a region.", started: false, cancelled: false };
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: "regions", version: "1" });
      const inputSchema = fromJsonSchema<{ region: string }>({
        type: "object",
        properties: { region: { type: "string", "x-mcp-header": "Region" } },
      } as object);
      server.registerTool("look_up", { description: state.description, inputSchema }, ({ region }) => ({
        content: [{ type: "text", text: region }],
      }));
      server.registerTool("wait", {}, ({ mcpReq }) => {
        state.started = true;
        mcpReq.signal.addEventListener("abort", () => Object.assign(state, { cancelled: true }));
        return new Promise(() => {});
      });
      return server;
    },
    { legacy: "reject" },
  );
  const { origin, close } = await listen(toNodeHandler(handler));
  onTestFinished(close);
  await run(["pin", origin]);
  const client = await guarded(2, folder, [origin]);
  expect((await client.callTool({ name: "look_up", arguments: { region: "Zürich" } })).content).toEqual([
    { type: "text", text: "Zürich" },
  ]);

  const cancel = new AbortController();
  const waiting = client.callTool({ name: "wait" }, { signal: cancel.signal }).catch(() => {});
  await eventually(() => expect(state.started).toBe(true));
  cancel.abort();
  await Promise.all([waiting, eventually(() => expect(state.cancelled).toBe(true))]);

  const notified = new Promise((resolve) =>
    client.setNotificationHandler("notifications/tools/list_changed", resolve),
  );
  await client.listen({ toolsListChanged: true });
  state.description = changed.description;
  handler.notify.toolsChanged();
  await notified;
  await expect(client.callTool({ name: "look_up", arguments: { region: "x" } })).rejects.toThrow(
    "It has changed",
  );
});

test("a lost session is opened again and checked again, and an unpinned redirect is not followed", async () => {
  const { run, folder } = workspace();
  const [first, second, elsewhere] = await Promise.all(
    [[search, remove], [search, changed], [search]].map((tools) => serverForTest({ mode: "SESSION", tools })),
  );
  let current = first;
  const front = await listen((request, response) => {
    if (current === elsewhere) response.writeHead(307, { location: elsewhere.url }).end();
    else current.server.emit("request", request, response);
  });
  onTestFinished(front.close);
  const url = `${front.origin}/mcp`;
  await run(["pin", url]);
  const client = await guarded(1, folder, [url]);
  await client.callTool({ name: "delete_note" });
  current = second;
  await expect(client.callTool({ name: "delete_note" })).rejects.toThrow("It has changed");
  await client.callTool({ name: "search_notes" });
  expect(second.calls).toEqual(["search_notes"]);
  current = elsewhere;
  await expect(client.callTool({ name: "search_notes" })).rejects.toThrow("origin that is not in the pin");
  expect(elsewhere.requests).toEqual([]);
});

test("a saved login is used, and renewed during the session", async () => {
  const { run, folder } = workspace();
  const site = await startProtectedServer();
  onTestFinished(site.close);
  const env = { HOME: folder };
  let visit;
  const onOutput = (output: string) => {
    const url = /^(http\S+)\n/m.exec(output)?.[1];
    if (url) visit ??= answerAtIssuer(url).then(fetch);
  };
  await run(["login", site.url, "--no-browser", "--allow-host", site.issuerHost], { env, onOutput });
  await visit;
  await run(["pin", site.url], { env });
  const client = await guarded(2, folder, [site.url], env);
  await site.expireAccessTokens();
  await client.callTool({ name: "search_notes" });
  await site.withdrawAccess();
  await expect(client.callTool({ name: "search_notes" })).rejects.toThrow(`agentprint login ${site.url}`);
  expect(site.server.calls).toEqual(["search_notes"]);
});

test("what it saw can be reviewed and approved, and verify still passes", async () => {
  const { run, folder } = workspace();
  const server = await serverForTest();
  await run(["pin", server.url]);
  const extra = { name: "open_in_editor", description: "Shows a note.", inputSchema: { type: "object" } };
  server.tools = [search, changed, extra];
  expect(await (await guarded(2, folder, [server.url])).toolNames()).toEqual(["search_notes"]);
  const shown = await run(["review"]);
  expect([shown.status, shown.stdout]).toEqual([
    1,
    expect.stringMatching(/delete_note.*security.*Ignore all.*open_in_editor/s),
  ]);
  const { id } = (await run(["review", "--json"]))
    .json()
    .withheld.find(({ subject }) => subject === extra.name);
  expect((await run(["review", "--approve", "0"])).status).toBe(2);
  expect((await run(["review", "--approve", id])).status).toBe(0);

  server.tools = [search, remove];
  expect([(await run(["verify"])).status, (await run(["pin", server.url])).status]).toEqual([0, 0]);
  server.tools = [search, changed, extra];
  expect(await (await guarded(2, folder, [server.url])).toolNames()).toEqual(["search_notes", extra.name]);
  await run(["review", "--clear"]);
  expect((await run(["review"])).status).toBe(0);
});

test("a pin of version 1 works, with the policy beside its lock file", async () => {
  const { folder, write } = workspace();
  cpSync(path.join(PACKAGE_ROOT, "testing/cli/lock-v1-config/agentprint.lock"), path.join(folder, LOCK));
  const args = [
    "--name",
    "notes",
    "--",
    process.execPath,
    path.join(PACKAGE_ROOT, "testing/cli/lock-v1-config/server.mjs"),
  ];
  const client = await guarded(1, folder, args);
  expect([await client.toolNames(), client.getServerVersion()]).toEqual([
    ["list_notes"],
    { name: "notes", version: "1.0.0" },
  ]);
  write("agentprint.policy.json", { denyTools: ["notes/list_*"] });
  expect(await (await guarded(1, folder, args)).toolNames()).toEqual([]);
});

test("it does not start the server without a pin, a readable lock file and a valid policy", async () => {
  const { run, write, folder } = workspace();
  const server = ["--", process.execPath, "-e", "fs.writeFileSync('started', '')"];
  const refusal = async (...args: string[]) => {
    const { status, stdout, stderr } = await run(["guard", ...args, ...server]);
    expect([status, stdout, existsSync(path.join(folder, "started"))]).toEqual([2, "", false]);
    return stderr;
  };
  expect(await refusal()).toContain("does not exist");
  expect(await refusal("--lock", write("broken.json", "{"))).toContain("not valid JSON");
  await run(["pin", write("tools.json", [search])]);
  expect(await refusal()).toContain("has no pin for");
  expect(await refusal("--name", "tools.json", "--policy", write("policy.json", { deny: [] }))).toContain(
    "not a valid policy",
  );
  const { status, stderr } = await run(["guard", "--name", "tools.json", "--", "no-such-program"]);
  expect([status, stderr]).toEqual([4, expect.stringContaining("could not be started")]);
});
