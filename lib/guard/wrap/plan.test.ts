import path from "node:path";
import { expect, test } from "vitest";
import { openConfig } from "@/lib/clients/discover";
import { configuredTargets } from "@/lib/clients/servers";
import type { Pin } from "@/lib/lock/format";
import { changeSince } from "@/lib/lock/matching";
import { workspace } from "@/testing/cli/command";
import { planUnwrap, planWrap } from "./plan";

const GUARD = ["/usr/bin/node", "/opt/agentprint.js", "guard", "--lock", "/project/agentprint.lock.json"];
const SECRET = "sk-4f9a1c77e2b0d3";
const variable = (name: string) => `\${${name}}`;
const json = JSON.stringify;

const FILES = {
  ".vscode/mcp.json": `{
\t// one
\t"servers": {
\t\t"local": { "command": "node", "args": [ /* two */ "s.js" ], "env": { "KEY": "${SECRET}" } },
\t\t"remote": {
\t\t\t"type": "http", // three
\t\t\t"url": "https://a.example/mcp",
\t\t\t"headers": {
\t\t\t\t// four
\t\t\t\t"Authorization": "Bearer ${variable("input:token")}", "X-Key": "${SECRET}"
\t\t\t},
\t\t},
\t\t"keyed": { "url": "https://a.example/mcp?api_key=${SECRET}" }
\t}
}`.replaceAll("\n", "\r\n"),
  ".codex/config.toml": `# one
mcp_servers.dotted.command = "server"
mcp_servers.inline = { url = "https://b.example/mcp", http_headers = { X-Key = "${SECRET}" } }

[mcp_servers.local]
command = "node" # two
args = [
  "s.js", # three
]

[mcp_servers."remote one"]
url = "https://a.example/mcp"
bearer_token_env_var = "TOKEN"
env_http_headers = { X-Team = "TEAM" }

[mcp_servers."remote one".http_headers] # four
X-Key = "${SECRET}"
`,
  "goose/config.yaml": `# one
extensions:
  local:
    cmd: node # two
    args:
    - s.js # three
    type: stdio
  remote:
    type: streamable_http
    uri: https://a.example/$TEAM/mcp
    env_keys: [TOKEN, TEAM]
    headers:
      # four
      Authorization: Bearer $TOKEN
`,
  ".continue/config.yaml": `mcpServers:
  # one
  - name: remote
    url: https://a.example/mcp
    apiKey: ${SECRET}
  - name: local
    command: server
`,
  "opencode.json": json({
    mcp: {
      a: { type: "local", command: ["node", "s.js"] },
      b: { type: "remote", url: "https://a.example", headers: { K: "{env:K}" } },
    },
  }),
  ".zed/settings.json": json({
    context_servers: { a: { command: { path: "node", args: [] } }, b: { url: "https://a.example" } },
  }),
  "cline_mcp_settings.json": json({
    mcpServers: { a: { transport: { type: "sse", url: "https://a.example" } } },
  }),
  ".gemini/settings.json": json({
    mcpServers: { a: { httpUrl: "https://$HOST/mcp", headers: { K: "$K" } } },
  }),
  ".mcp.json": json({
    mcpServers: { a: { command: "npx", args: ["-y", "mcp-remote", "https://a.example"] } },
  }),
};

function files() {
  const { folder, write } = workspace();
  return async (name: string, text: string, given?: Pin[]) => {
    const config = await openConfig(path.join(folder, write(name, text)));
    const targets = await configuredTargets(config, {});
    const pins =
      given ?? targets.map(({ name, source, config }) => ({ kind: "mcp", name, source, config }) as Pin);
    return { config, text, pins, names: [], targets };
  };
}

test.each(Object.entries(FILES))("%s is wrapped and unwrapped", async (name, text) => {
  const open = files();
  const before = await open(name, text);
  const wrapped = await planWrap(before, GUARD, {});
  expect([wrapped.edited, [...wrapped.skipped]]).toEqual([before.targets.map((target) => target.name), []]);
  const comments = (source: string) => source.match(/[#/*] (one|two|three|four)/g)?.sort();
  expect(comments(wrapped.text)).toEqual(comments(text));
  expect(/[^\r]\n/.test(wrapped.text)).toBe(!text.includes("\r"));

  const after = await open(name, wrapped.text, wrapped.pins);
  expect(after.targets.map((target, index) => changeSince(wrapped.pins[index], target))).toEqual(
    before.targets.map(() => null),
  );
  const commandLines = after.config.entries.map(
    ({ definition }) => "command" in definition && definition.command,
  );
  expect(
    json([commandLines, wrapped.pins.map(({ config, source }) => [config.entry, source])]),
  ).not.toContain(SECRET);
  expect(json(commandLines)).not.toMatch(/TOKEN|input:|HOST|TEAM/);
  expect((await planWrap(after, GUARD, {})).text).toBe(wrapped.text);

  const unwrapped = await planUnwrap(after, [text]);
  expect(unwrapped.text).toBe(text);
  expect(unwrapped.pins.map(({ config }) => config.entry)).toEqual(
    before.pins.map(({ config }) => config.entry),
  );
});

test("unwrapping keeps later edits, and never brings back a replaced credential", async () => {
  const open = files();
  const text = FILES[".vscode/mcp.json"];
  const wrapped = await planWrap(await open(".vscode/mcp.json", text), GUARD, {});
  const edited = wrapped.text
    .replace('"s.js"', '"t.js"')
    .replace(`X-Key: ${SECRET}`, "X-Key: sk-replaced-77e2b0d3");
  const plan = await planUnwrap(await open(".vscode/mcp.json", edited, wrapped.pins), [text]);
  expect([plan.edited, [...plan.skipped.keys()], plan.pins.map(({ name }) => name)]).toEqual([
    ["local", "keyed"],
    ["remote"],
    ["keyed"],
  ]);
  expect((await open(".vscode/mcp.json", plan.text)).config.entries[0].settings).toMatchObject({
    command: "node",
    args: ["t.js"],
  });
  expect(plan.text).toContain("sk-replaced");
});

test("an entry is skipped if it is unpinned, has left its pin, or cannot be edited safely", async () => {
  const open = files();
  const yaml = (command: string) => `mcpServers:
  base: &base { command: a }
  alias: *base
  moved: { command: ${command} }
  helper: { url: "https://a.example", headersHelper: get-token }
`;
  const { pins } = await open("servers.yaml", yaml("b"));
  const job = await open("servers.yaml", `${yaml("c")}  new: { command: d }\n`, pins);
  const plan = await planWrap(job, GUARD, {});
  expect([plan.text, [...plan.skipped.keys()]]).toEqual([
    job.text,
    ["base", "alias", "moved", "helper", "new"],
  ]);
});

test("under Codex, a remote server's guard gets the proxy, and a command for headers is not dropped", async () => {
  const url = 'url = "https://a.example"';
  const text = `[mcp_servers.a]\n${url}\n[mcp_servers.b]\n${url}\nhttp_headers_helper = "x"\n`;
  const wrapped = await planWrap(await files()(".codex/config.toml", text), GUARD, {});
  expect(wrapped.text).toMatch(/env_vars = \[[^\]]*"HTTPS_PROXY"[^\]]*"NODE_EXTRA_CA_CERTS"/);
  expect([wrapped.edited, [...wrapped.skipped.keys()]]).toEqual([["a"], ["b"]]);
});
