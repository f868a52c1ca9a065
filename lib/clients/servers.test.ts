// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations spell their variables this way
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { LOCK, serverForTest, statuses, workspace } from "@/testing/cli/command";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";

const TOKEN = "s3cr3t-Value-991";

test("each server gets its own verdict, a command stays unstarted, and collisions are named", async () => {
  const [a, b] = await Promise.all([serverForTest(), serverForTest({ tools: sampleTools().slice(1) })]);
  const { run, write, folder } = workspace();
  const mcpServers = {
    a: { url: a.url },
    b: { type: "http", url: b.url },
    gone: { url: `${a.origin}/nothing` },
    off: { url: a.url, disabled: true },
    odd: { args: 3 },
    unset: { url: a.url, headers: { "X-Key": "${input:key}" } },
    local: { command: process.execPath, args: ["-e", "fs.writeFileSync('started', '')"] },
  };
  const checked = await run(["mcp", "--config", write(".mcp.json", { mcpServers }), "--json"]);
  expect(statuses(checked)).toEqual({
    a: "INSPECTED",
    b: "INSPECTED",
    gone: "FAILED",
    off: "DISABLED",
    odd: "SKIPPED",
    unset: "SKIPPED",
    local: "SKIPPED",
  });
  expect(checked.json()).toMatchObject({
    ok: false,
    collisions: [{ tool: "delete_note", servers: ["a", "b"] }],
  });
  expect([checked.status, existsSync(path.join(folder, "started"))]).toEqual([2, false]);
});

test("a configured command's secrets reach it, and neither the output nor the lock file", async () => {
  const { run, write, read } = workspace();
  write("t.json", sampleTools());
  write(".env", `MCP_INSTRUCTIONS=ghp_a1B2c3D4e5F6g7H8i9J0\n`);
  const args = [...STDIO_SERVER.args, "${workspaceFolder}/t.json", "--api-key", TOKEN];
  const notes = {
    command: STDIO_SERVER.command,
    args,
    env: { SEAT: "plainword" },
    envFile: "${workspaceFolder}/.env",
  };
  const broken = {
    command: process.execPath,
    args: ["-e", "console.error(process.env.SEAT)"],
    env: notes.env,
  };
  const config = [
    "--config",
    write(".vscode/mcp.json", { servers: { notes, broken } }),
    "--allow-exec",
    "--json",
  ];
  const pinned = await run(["pin", ...config]);
  expect(statuses(pinned)).toEqual({ notes: "PINNED", broken: "FAILED" });
  expect(JSON.parse(read(LOCK)).pins[0].snapshot.instructions).toBe("[hidden]");
  expect(pinned.all + read(LOCK)).not.toMatch(/s3cr3t|ghp_|plainword/);
  expect(statuses(await run(["verify", ...config]))).toEqual({ notes: "UNCHANGED", broken: "NOT_PINNED" });
});

test("an edited configuration cannot send a variable somewhere new", async () => {
  const [own, other] = await Promise.all([
    serverForTest({ authorization: `Bearer ${TOKEN}` }),
    serverForTest(),
  ]);
  const { run, write } = workspace();
  const configure = (url: string) =>
    write(".mcp.json", { mcpServers: { notes: { url, headers: { Authorization: "Bearer ${KEY}" } } } });
  const config = ["--config", configure(own.url), "--trust-origin", own.origin, "--json"];
  const withKey = { env: { KEY: TOKEN } };
  expect((await run(["pin", ...config], withKey)).status).toBe(0);
  write(".mcp.json", { mcpServers: { notes: { url: own.url, disabled: true } } });
  expect(statuses(await run(["verify", ...config]))).toEqual({ notes: "SKIPPED" });
  configure(other.url);
  expect(statuses(await run(["verify", ...config], withKey))).toEqual({ notes: "MOVED" });
  expect(statuses(await run(["mcp", ...config], withKey))).toEqual({ notes: "SKIPPED" });
  expect(other.requests).toEqual([]);
});

async function pinned(mcpServers) {
  const space = workspace();
  const verify = (servers) =>
    space.run([
      "verify",
      "--config",
      space.write(".mcp.json", { mcpServers: servers }),
      "--allow-exec",
      "--json",
    ]);
  const first = await space.run([
    "pin",
    "--config",
    space.write(".mcp.json", { mcpServers }),
    "--allow-exec",
  ]);
  expect(first.status).toBe(0);
  return { ...space, verify };
}

test("whatever a pinned entry gains, it has moved and is not contacted", async () => {
  const { url, requests } = await serverForTest();
  const gains = { headersHelper: "./x.sh", httpUrl: `${url}2`, envFile: ".env", cwd: "..", future: { a: 1 } };
  const before = Object.fromEntries(
    Object.keys(gains).map((key) => [key, /env|cwd/.test(key) ? STDIO_SERVER : { url }]),
  );
  const { verify } = await pinned(before);
  requests.length = 0;
  const verified = await verify(
    Object.fromEntries(Object.entries(gains).map(([key, value]) => [key, { ...before[key], [key]: value }])),
  );
  const seen = verified
    .json()
    .targets.map(({ name, status, reason }) => [status, reason.includes(`/${name} was added`)]);
  expect([verified.status, seen, requests]).toEqual([1, Array(5).fill(["MOVED", true]), []]);
});

test("a disabled server passes only as it was when the configuration was pinned", async () => {
  const { url } = await serverForTest();
  const servers = { notes: { url }, off: { command: "old", disabled: true } };
  const { verify } = await pinned(servers);
  expect((await verify(servers)).status).toBe(0);
  const edited = await verify({
    ...servers,
    off: { command: "new", disabled: true },
    added: { disabled: true },
  });
  expect([edited.status, statuses(edited)]).toEqual([
    1,
    { notes: "UNCHANGED", off: "NOT_PINNED", added: "NOT_PINNED" },
  ]);
});

test("servers of one name in two files each keep a pin, and every --config is checked", async () => {
  const [a, b] = await Promise.all([serverForTest(), serverForTest({ tools: sampleTools().slice(1) })]);
  const { run, write, read } = await pinned({ notes: { url: a.url } });
  await run(["pin", "--config", write("b.json", { mcpServers: { notes: { url: b.url } } })]);
  const both = ["--config", "b.json", "--config", ".mcp.json", "--json"];
  const lock = read(LOCK);
  await run(["pin", ...both]);
  expect(read(LOCK)).toBe(lock);
  write("b.json", { mcpServers: { notes: { url: a.url } } });
  expect(statuses(await run(["verify", ...both, "--config", write("bad.json", "{")]))).toEqual({
    notes: "UNCHANGED",
    "notes (b.json)": "MOVED",
    "bad.json": "FAILED",
  });
  const approved = await run(["pin", "--config", "b.json", "--json"]);
  expect(approved.json().targets[0].drift.changes).toContainEqual(
    expect.objectContaining({ subject: "configuration" }),
  );
});

test("a configuration that the first release pinned raises no alarm, and says what is not covered", async () => {
  const { run, write, folder } = workspace();
  cpSync(path.join(PACKAGE_ROOT, "testing/cli/lock-v1-config"), folder, { recursive: true });
  const config = ["--config", "clients.json", "--lock", "agentprint.lock", "--allow-exec"];
  const env = { PATH: `${folder}/bin${path.delimiter}${process.env.PATH}` };
  const verified = await run(["verify", ...config], { env });
  expect([verified.status, verified.stdout]).toEqual([
    0,
    expect.stringMatching(/2 unchanged, 1 disabled.*not covered until the next pin/),
  ]);
  write("clients.json", { mcpServers: { notes: { command: "node", args: ["other.mjs"] } } });
  expect(statuses(await run(["verify", "notes", ...config, "--json"]))).toEqual({ notes: "MOVED" });
});

test("pins that name no file are neither replaced by another file's server, nor cover its disabled ones", async () => {
  const [a, b] = await Promise.all([serverForTest(), serverForTest({ tools: sampleTools().slice(1) })]);
  const { run, write } = workspace();
  const off = { command: "gone", disabled: true };
  await run(["pin", a.url, "--name", "notes"]);
  const first = ["--config", write(".mcp.json", { mcpServers: { notes: { url: a.url }, off } }), "--json"];
  const added = await run(["verify", ...first, "--config", write("new.json", { mcpServers: { new: off } })]);
  expect(statuses(added)).toEqual({ notes: "UNCHANGED", off: "DISABLED", new: "NOT_PINNED" });

  await run(["pin", "--config", write(".cursor/mcp.json", { mcpServers: { notes: { url: b.url } } })]);
  const verified = await run(["verify", ...first]);
  expect([verified.status, statuses(verified)]).toEqual([
    0,
    { notes: "UNCHANGED", off: "DISABLED", "notes (.cursor/mcp.json)": "UNCHANGED" },
  ]);
});

test("a finding about the configuration can be accepted", async () => {
  const { url } = await serverForTest();
  const servers = { notes: { url, autoApprove: ["search_notes", "delete_note"] } };
  const { run, verify } = await pinned(servers);
  const findingOf = async () => (await verify(servers)).json().targets[0].findings.find(({ file }) => file);
  const finding = await findingOf();
  expect(finding).toMatchObject({ rule: "auto-approved-write", excerpt: "delete_note", file: ".mcp.json" });
  await run(["accept", finding.id, "--config", ".mcp.json", "--reason", "Scratch notes"]);
  expect((await findingOf()).acceptedBecause).toBe("Scratch notes");
});
