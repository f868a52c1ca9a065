import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LOCK, poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { connectClient } from "@/testing/mcp/sdk-clients";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";

const SECRET = "sk-4f9a1c77e2b0d3";

test("wrapped servers work from any folder, verify passes, and undo restores both files", async () => {
  const { run, write, read, folder } = workspace();
  const server = await serverForTest({ mode: "SESSION", authorization: `Bearer ${SECRET}` });
  const remote = {
    type: "http",
    url: `${server.url}?api_key=${SECRET}`,
    headers: { Authorization: `Bearer ${SECRET}` },
  };
  const file = write(".mcp.json", {
    mcpServers: { local: { ...STDIO_SERVER, env: { API_KEY: SECRET } }, remote },
  });
  write(file, `\uFEFF// Ours\n${read(file)}`);
  const config = ["--config", file, "--allow-exec"];
  await run(["pin", ...config]);
  const [original, pinned] = [read(file), read(LOCK)];

  const shown = await run(["wrap", file]);
  expect([shown.status, read(file), read(LOCK)]).toEqual([2, original, pinned]);
  expect(shown.stdout).toMatch(/^\+ +"guard",$.*--yes/ms);
  expect(shown.all).not.toContain(SECRET);
  expect((await run(["wrap", file, "--yes"])).status).toBe(0);
  expect(read(`${file}.agentprint-backup`)).toBe(original);
  expect(statSync(path.join(folder, `${file}.agentprint-backup`)).mode & 0o077).toBe(0);
  expect(read(LOCK)).not.toContain(SECRET);
  expect((await run(["verify", ...config])).status).toBe(0);

  server.tools = [...server.tools, poisonedTool()];
  const { mcpServers } = JSON.parse(read(file).replace("\uFEFF// Ours", ""));
  const [local, guarded] = await Promise.all(
    ["local", "remote"].map((name) => connectClient(1, { ...mcpServers[name], cwd: tmpdir() })),
  );
  onTestFinished(async () => void (await Promise.all([local.close(), guarded.close()])));
  expect((await local.callTool({ name: "list_notes", arguments: { variable: "API_KEY" } })).content).toEqual([
    { type: "text", text: SECRET },
  ]);
  expect(await guarded.toolNames()).toEqual(["search_notes", "delete_note"]);

  expect((await run(["wrap", file, "--undo", "--yes"])).status).toBe(0);
  expect([read(file), read(LOCK)]).toEqual([original, pinned]);
});

test.each([
  ["on one line", (config) => `${JSON.stringify(config)} // was: token=${SECRET}-old`],
  ["indented", (config) => JSON.stringify(config, null, 1)],
])("the edit of a file %s shows no secret, whether or not it is a server's", async (_layout, textOf) => {
  const { run, write } = workspace();
  const local = { ...STDIO_SERVER, env: { PASSWORD: `a"b\\${SECRET}` } };
  const file = write(".mcp.json", textOf({ primaryApiKey: `${SECRET}-own`, mcpServers: { local } }));
  await run(["pin", "--config", file, "--allow-exec"]);
  const { all } = await run(["wrap", file]);
  expect(all).toContain('"guard"');
  expect(all).not.toContain(SECRET);
});
