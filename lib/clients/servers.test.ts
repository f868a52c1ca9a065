// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations spell their variables this way
import { existsSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { LOCK, serverForTest, statuses, workspace } from "@/testing/cli/command";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";
import { parseConfig } from "./parse";
import { Variables } from "./variables";

const TOKEN = "s3cr3t-Value-991";

test.each([
  ['{"mcpServers": {"a": {},},}', ["a"]],
  ['// mine\n{"servers": {/* x */ "a": {}}, "inputs": []}', ["a"]],
  ['{"editor.tabSize": 2, "mcp": {"servers": {"a": {}}}}', ["a"]],
  ['{"mcpServers": {"__proto__": {}}, "projects": {"/p": {"mcpServers": {"b": {}}}}}', ["__proto__", "b"]],
])("finds the servers in %s", (text, names) => {
  expect(parseConfig(text, "f").map(({ name }) => name)).toEqual(names);
});

test("a syntax error is placed, and nothing near it is quoted", () => {
  expect(() => parseConfig(`{\n "key" "${TOKEN}"}`, "f")).toThrow(
    /^f is not valid JSON: colon expected at line 2, column 8\.$/,
  );
});

test("any text gives servers or a problem", () => {
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.json().map((json) => `{"mcpServers": ${json}, "projects": ${json}}`),
  );
  const property = fc.property(texts, (text) => {
    try {
      return parseConfig(text, "f").length > 0;
    } catch (error) {
      return isProblem(error);
    }
  });
  fc.assert(property, { seed: 7 });
});

test("variables are filled in as the clients spell them", () => {
  const variables = new Variables("/w", { A: "1", EMPTY: "", AGENTPRINT_INPUT_API_KEY: "2" });
  const text = "${A} ${env:A} ${B:-x} ${EMPTY:-y} ${input:api-key} ${workspaceFolder} ${constructor}";
  expect(variables.expand(text)).toBe("1 1 x y 2 /w ");
  expect([...variables.missing]).toEqual(["constructor"]);
});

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
