// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations spell their variables this way
import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { parseConfig } from "./entries";
import { CLIENTS } from "./known";
import { spell } from "./template";

const SECRET = "s3cr3t-Value-991";
const URL = "https://example.com/mcp";
const entryOf = (settings, file = "mcp.json") =>
  parseConfig(JSON.stringify({ mcpServers: { a: settings } }), file).entries[0];

test.each([
  ['{"mcpServers": {"a": {},},}', "an unknown client", ["mcpServers", "a"]],
  ['// mine\n{"servers": {/* x */ "a": {}}, "inputs": []}', "an unknown client", ["servers", "a"]],
  ['{"editor.tabSize": 2, "mcp": {"servers": {"a": {}}}}', "an unknown client", ["mcp", "servers", "a"]],
  ['{"mcpServers": {"__proto__": {}}}', "an unknown client", ["mcpServers", "__proto__"]],
  [
    '{"projects": {"/p": {"mcpServers": {"b": {}}}}}',
    "an unknown client",
    ["projects", "/p", "mcpServers", "b"],
  ],
  ['{"mcpServers": {"a": {"httpUrl": "x"}}}', "Gemini CLI", ["mcpServers", "a"]],
  ['{"mcpServers": {"a": {"transport": {"url": "x"}}}}', "Cline", ["mcpServers", "a"]],
  ['model = "m"\r\n[mcp_servers."a.b"]\r\ncommand = "x"', "Codex", ["mcp_servers", "a.b"]],
  ['{"context_servers": {"a": {"command": {"path": "x"}}}}', "Zed", ["context_servers", "a"]],
  ['{"mcp": {"a": {"type": "local", "command": ["x"]}}}', "opencode", ["mcp", "a"]],
  ["extensions:\n  developer: {type: builtin}\n  a: {type: stdio, cmd: x}", "Goose", ["extensions", "a"]],
  ["mcpServers:\n  - name: a\n    command: x", "Continue", ["mcpServers", 0]],
])("text with no file name is known by its content: %j", (text, name, path) => {
  const { client, entries } = parseConfig(text, "The text");
  expect([client.name, entries.map((entry) => entry.path)]).toEqual([name, [path]]);
});

test.each([
  ["f.json", `{\n "key" "${SECRET}"}`, /^f.json is not valid JSON: colon expected at line 2, column 8\.$/],
  ["f.toml", `[mcp_servers.a]\nkey = ${SECRET}`, /^f.toml is not valid TOML: [a-z ]+ at line 2, column 7\.$/],
  ["f.yaml", `a: 1\na: ${SECRET}`, /^f.yaml is not valid YAML: duplicate key at line 2, column 1\.$/],
  ["f.yaml", "mcpServers: &all [*all]", /has a faulty alias/],
  ["f.json", `{"servers": {"a": ${"[".repeat(99)}${"]".repeat(99)}}}`, /nested too deeply/],
  ["f.json", `{"servers": {"a": "${"x".repeat(70_000)}"}}`, /larger than the limit of 64 KiB/],
  ["f.json", `{"servers": {"a": "${"x ".repeat(26_000)}"}}`, /25,000 words/],
  ["f.json", `// A comment\n[${"1,".repeat(1_100_000)}1]`, /2 MiB for JSON with comments/],
  ["f.json", '{"name": "app"}', /lists no MCP server under "mcpServers"/],
])("a fault in %s is named, and nothing near it is quoted", (file, text, message) => {
  expect(() => parseConfig(text, file)).toThrow(message);
});

test.each([
  [{ args: 3 }, /"args" must be a list/],
  [{ url: URL, command: "x" }, /both a "url" and a "command"/],
  [{ url: URL, httpUrl: `${URL}2` }, /different addresses/],
  ["x", /not an object/],
])("the entry %j says what is wrong with it", (settings, fault) => {
  expect(entryOf(settings).fault).toMatch(fault);
});

test("in a file of no known name, one client's list hides no other", () => {
  const text = '{"context_servers": {"a": {}}, "mcpServers": {"b": {"trust": true}}, "servers": {"c": {}}}';
  expect(
    parseConfig(text, "team.json")
      .entries.map(({ name }) => name)
      .sort(),
  ).toEqual(["a", "b", "c"]);
});

test("any settings give entries or a problem, for every client", () => {
  const keys = [
    "command",
    "cmd",
    "args",
    "url",
    "uri",
    "env",
    "envs",
    "transport",
    "env_vars",
    "env_http_headers",
    "tools",
  ];
  const settings = fc.dictionary(fc.constantFrom(...keys), fc.oneof(fc.jsonValue(), fc.constant("npx")));
  const property = fc.property(settings, fc.constantFrom(...CLIENTS), fc.string(), (a, client, noise) => {
    const lists = ["mcpServers", "mcp", "mcp_servers", "context_servers", "extensions"].map((list) => [
      list,
      { a },
    ]);
    const root = Object.fromEntries(lists);
    expect(parseConfig(JSON.stringify(root), "f.json", client).entries).toHaveLength(1);
    client.approvals?.({ name: "a", settings: a }, [root]);
    try {
      parseConfig(noise, "f");
    } catch (error) {
      expect(isProblem(error)).toBe(true);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test.each([
  [`npx -y mcp-remote@0.1.9 ${URL} 3334 --transport http-only`, URL, ["mcp-remote"]],
  [`cmd /c npx.cmd mcp-remote --header A:b ${URL}`, URL, ["mcp-remote"]],
  [`/usr/bin/mcp-remote ${URL}`, URL, ["mcp-remote"]],
  [`agentprint guard --lock team.json ${URL}`, URL, ["agentprint guard"]],
  [
    "npx -y agentprint@1.0.0 guard --lock=team.json -- node server.js",
    "node server.js",
    ["agentprint guard"],
  ],
  [
    `npx -p agentprint-core agentprint guard -- npx mcp-remote ${URL}`,
    URL,
    ["agentprint guard", "mcp-remote"],
  ],
  ["node /opt/dist/agentprint.js guard -- node server.js", "node server.js", ["agentprint guard"]],
])("sees through %s", (line, behind, programs) => {
  const [command, ...args] = line.split(" ");
  const { server, wrappers } = entryOf({ command, args });
  expect(server.url ? spell(server.url) : server.command.map(spell).join(" ")).toBe(behind);
  expect(wrappers.map(({ program }) => program)).toEqual(programs);
});

test.each([
  `./tools/mcp-remote ${URL}`,
  `npx -p other mcp-remote ${URL}`,
  `npx mcp-remote@npm:other ${URL}`,
  `npx --registry https://example.org mcp-remote ${URL}`,
  `uvx mcp-remote ${URL}`,
])("%s may be other code, so it stays a command", (line) => {
  const [command, ...args] = line.split(" ");
  expect(entryOf({ command, args }).wrappers).toEqual([]);
});

test("a wrapper's headers are the server's", () => {
  const headersOf = (settings) =>
    entryOf(settings, "claude_desktop_config.json").server.headers.map(([name, value]) => [
      name,
      spell(value),
    ]);
  const remote = ["mcp-remote", URL, "--header", "Authorization:${AUTH}"];
  expect(headersOf({ command: "npx", args: remote, env: { AUTH: "Bearer x" } })).toEqual([
    ["Authorization", "Bearer x"],
  ]);
  const env = { AGENTPRINT_HEADERS: "https://example.com A: 1\nB: 2" };
  expect(
    headersOf({ command: "agentprint", args: ["guard", "-H", "C: 3", URL], env })
      .flat()
      .join(""),
  ).toBe("A1B2C3");
});

test("parsing needs nothing of Node's", async () => {
  const options = { entryPoints: [`${import.meta.dirname}/entries.ts`], bundle: true, write: false };
  expect((await build({ ...options, platform: "browser" })).errors).toEqual([]);
});
