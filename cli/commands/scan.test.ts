import { expect, onTestFinished, test } from "vitest";
import { CLIENT_FILES, writeFiles } from "@/testing/cli/clients";
import { serverForTest, statuses, workspace } from "@/testing/cli/command";
import { listen } from "@/testing/loopback";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";

function scanner(files) {
  const space = workspace();
  const env = { HOME: `${space.folder}/home` };
  writeFiles(env.HOME, files);
  return { ...space, env, scan: (...args) => space.run(["scan", ...args], { env }) };
}

test("twelve clients' twenty servers are checked side by side, and no fault hides another server", async () => {
  // No server gets past this gate until all twenty have reached it, so checking fewer at a time never ends.
  const arrivals = [];
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const real = await serverForTest();
  const gate = await listen(async (request, response) => {
    if (request.method === "POST" || request.url.startsWith("/start")) arrivals.push(request.url);
    if (new Set(arrivals).size === 20) open();
    await opened;
    if (request.url === "/server-0") return request.socket.destroy();
    response.writeHead(request.url.startsWith("/start") ? 200 : 307, { location: real.url }).end();
  });
  onTestFinished(gate.close);
  const everything = import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js");
  const afterGate = (index, script) => ({
    command: process.execPath,
    args: [
      "--input-type=module",
      "-e",
      `await fetch("${gate.origin}/start-${index}"); await import("${script}")`,
    ],
  });
  const servers = [
    ...Array.from({ length: 18 }, (_, index) => ({ url: `${gate.origin}/server-${index}` })),
    afterGate(18, everything),
    afterGate(19, import.meta.resolve("../../testing/mcp/stdio-server.mjs")),
  ];
  const files = Object.values(CLIENT_FILES).map((write, client) => {
    const own = [...servers.entries()].filter(
      ([index]) => index % 12 === client || index === 1 || index === 19,
    );
    return write(Object.fromEntries(own.map(([index, server]) => [`server-${index}`, server])));
  });
  const { scan, write } = scanner(Object.fromEntries(files));
  write(".mcp.json", '{"mcpServers": ');

  const scanned = await scan(
    "--allow-exec",
    "--timeout",
    "100",
    "--allow-host",
    new URL(real.url).host,
    "--json",
  );
  expect(statuses(scanned)).toEqual({
    ...Object.fromEntries(servers.map((_, index) => [`server-${index}`, "INSPECTED"])),
    "server-0": "FAILED",
    ".mcp.json": "FAILED",
  });
  const byName = Object.fromEntries(scanned.json().targets.map((target) => [target.name, target]));
  expect(byName["server-1"].clients).toEqual(Object.keys(CLIENT_FILES));
  expect(byName["server-19"].clients).toEqual(Object.keys(CLIENT_FILES));
  expect(byName["server-18"].result.tools.map(({ name }) => name)).toContain("echo");
  expect(scanned.json().collisions).toContainEqual({
    tool: "delete_note",
    servers: ["server-1", "server-2", "server-14"],
  });
  const visits = (path) => arrivals.filter((url) => url === path).length;
  expect(visits("/server-1")).toBe(visits("/server-2"));
}, 120_000);

test("the table has a row for each server, with its pin, and an unstarted command is still judged", async () => {
  const state = { tools: sampleTools() };
  const [notes, other] = await Promise.all([serverForTest(), serverForTest(state)]);
  const local = { command: "npx", args: ["some-server"], env: { API_KEY: "s3cr3t-Value-991" } };
  const { scan, run, env } = scanner(
    Object.fromEntries([
      CLIENT_FILES.Cursor({ notes: { url: notes.url }, local }),
      CLIENT_FILES.Codex({ same: { url: notes.url } }),
      CLIENT_FILES.Zed({ notes: { url: other.url } }),
    ]),
  );
  await run(["pin", "--config", "home/.cursor/mcp.json"], { env });
  const { status, stdout } = await scan();
  const rows = stdout.slice(stdout.indexOf("Server ")).split("\n").slice(0, 4);
  expect(rows.map((row) => row.split(/ {2,}/))).toEqual([
    ["Server", "Clients", "Tools", "Destructive", "Verdict", "Pin"],
    ["notes", "Cursor, Codex", "2", "1", "no warnings", "unchanged"],
    ["local", "Cursor", "-", "-", "not started, 2 medium", "none"],
    ["notes (Zed)", "Zed", "2", "1", "no warnings", "none"],
  ]);
  expect([status, stdout.includes("s3cr3t")]).toEqual([2, false]);

  writeFiles(env.HOME, Object.fromEntries([CLIENT_FILES.Cursor({ notes: { url: other.url } })]));
  const moved = await scan("--json");
  expect([moved.status, moved.json().targets[0].pin]).toEqual([1, "MOVED"]);
});

test("one command with a relative path is two servers in two folders", async () => {
  const server = { command: STDIO_SERVER.command, args: [...STDIO_SERVER.args, "t.json"] };
  const { scan, write } = scanner({ ...Object.fromEntries([CLIENT_FILES.Cursor({ server })]), "t.json": [] });
  write("t.json", sampleTools());
  write(".mcp.json", { mcpServers: { server } });
  const { targets } = (await scan("--allow-exec", "--json")).json();
  expect(targets.map(({ result }) => result.tools.length)).toEqual([2, 0]);
});

test("a scan that finds nothing does not pass, and a header needs its origin", async () => {
  const { scan } = scanner({});
  expect(await scan()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No MCP server is configured"),
  });
  expect((await scan("-H", "Authorization: Bearer x")).stderr).toContain("which origin");
});
