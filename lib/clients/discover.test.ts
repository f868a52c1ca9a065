// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations spell their variables this way
import { realpathSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/testing/app";
import { writeFiles } from "@/testing/cli/clients";
import { discoverConfigs, openConfig } from "./discover";
import { configuredTargets } from "./servers";

const URL = "https://example.com/mcp";
const SERVER = { mcpServers: { a: { url: URL } } };

/** A home folder with a repository in it. */
function machineWith(files, { platform = "linux", env = {} } = {}) {
  const { folder, remove } = scratchFolder();
  onTestFinished(remove);
  const home = realpathSync(folder);
  writeFiles(home, { "repo/.git/HEAD": "", ...(typeof files === "function" ? files(home) : files) });
  const machine = { platform, home, env: { TOKEN: "t0ken-value", ...env } };
  async function targets(options = {}, from = "repo") {
    const { configs, faults } = await discoverConfigs(`${home}/${from}`, machine);
    expect([...faults]).toEqual([]);
    const inHome = configs.filter(({ file }) => file.startsWith(home));
    const found = (await Promise.all(inHome.map((config) => configuredTargets(config, options)))).flat();
    const judged = found.map((target) => ({
      ...target,
      rules: target.config.judge(null).map(({ rule }) => rule),
    }));
    return JSON.parse(JSON.stringify(judged).replaceAll(home, "HOME"));
  }
  return { home, machine, targets };
}

const MAC = "Library/Application Support";
const WINDOWS = "AppData/Roaming";
const CLINE = "Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json";
const ZED = { context_servers: SERVER.mcpServers };
const GOOSE = `extensions: {a: {type: sse, uri: "${URL}"}}`;

test.each([
  ["darwin", `${MAC}/Claude/claude_desktop_config.json`, "Claude Desktop", SERVER],
  ["win32", `${WINDOWS}/Claude/claude_desktop_config.json`, "Claude Desktop", SERVER],
  [
    "win32",
    "AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude/claude_desktop_config.json",
    "Claude Desktop",
    SERVER,
  ],
  ["darwin", `${MAC}/Code/User/profiles/-1a2b/mcp.json`, "VS Code", { servers: SERVER.mcpServers }],
  [
    "win32",
    `${WINDOWS}/Code - Insiders/User/settings.json`,
    "VS Code",
    { mcp: { servers: SERVER.mcpServers } },
  ],
  ["darwin", `${MAC}/${CLINE}`, "Cline", SERVER],
  ["win32", `${WINDOWS}/${CLINE}`, "Cline", SERVER],
  ["darwin", ".config/zed/settings.json", "Zed", ZED],
  ["win32", `${WINDOWS}/Zed/settings.json`, "Zed", ZED],
  ["darwin", ".config/goose/config.yaml", "Goose", GOOSE],
  ["win32", `${WINDOWS}/Block/goose/config/config.yaml`, "Goose", GOOSE],
  ["win32", ".config/opencode/opencode.jsonc", "opencode", { mcp: SERVER.mcpServers }],
  ["linux", ".gemini/extensions/x/gemini-extension.json", "Gemini CLI", SERVER],
  [
    "linux",
    "repo/opencode.json",
    "opencode",
    { mcp: { timeout: { startup: 9 }, servers: SERVER.mcpServers } },
  ],
  ["linux", ".var/app/dev.zed.Zed/config/zed/settings.json", "Zed", ZED],
  ["linux", ".codex/work.config.toml", "Codex", `mcp_servers.a.url = "${URL}"`],
  ["linux", "repo/.mcp.json", "Claude Code", SERVER],
  ["linux", "repo/.codex/config.toml", "Codex", `mcp_servers.a.url = "${URL}"`],
  ["linux", "repo/.continue/mcpServers/a.json", "Continue", { url: URL }],
  ["linux", "repo/.zed/settings.json", "Zed", ZED],
])("on %s, %s is found from a folder inside the repository", async (platform, file, client, content) => {
  const found = await machineWith({ [file]: content }, { platform }).targets({}, "repo/src");
  expect(found).toMatchObject([{ name: "a", source: { address: URL }, config: { clients: [client] } }]);
});

const withHeader = (value) => ({ url: URL, headers: { Authorization: `Bearer ${value}` } });

test.each([
  [".claude.json", { mcpServers: { a: withHeader("${UNSET:-}${TOKEN}") } }],
  [".cursor/mcp.json", { mcpServers: { a: withHeader("${env:TOKEN}") } }],
  [".config/Code/User/mcp.json", { servers: { a: withHeader("${input:api-key}") } }],
  [".codeium/windsurf/mcp_config.json", { mcpServers: { a: withHeader("${file:~/token.txt}") } }],
  [".cline/data/settings/cline_mcp_settings.json", { mcpServers: { a: withHeader("${env:TOKEN}") } }],
  [
    ".gemini/settings.json",
    { mcpServers: { a: { ...withHeader("$TOKEN"), url: "https://example.org", httpUrl: URL } } },
  ],
  [
    ".codex/config.toml",
    `[mcp_servers.a]\nurl = "${URL}"\nbearer_token_env_var = "TOKEN"\nenv_http_headers = {X = "UNSET"}`,
  ],
  [".config/opencode/opencode.json", { mcp: { a: withHeader("{env:TOKEN}") } }],
  [".config/opencode/opencode.json", { mcp: { a: withHeader("{file:../../token.txt}") } }],
  [
    ".config/goose/config.yaml",
    `extensions: {a: {uri: "${URL}", env_keys: [TOKEN], headers: {Authorization: Bearer $TOKEN}}}`,
  ],
  [".continue/config.yaml", `mcpServers:\n- name: a\n  url: ${URL}\n  apiKey: \${{ secrets.FILED }}`],
])("the token in the user's own %s is filled in as that client would", async (file, content) => {
  const files = {
    [file]: content,
    "token.txt": "t0ken-value\n",
    ".continue/.env": "FILED=t0ken-value",
    "repo/.env": "FILED=x",
  };
  const [target] = await machineWith(files, { env: { AGENTPRINT_INPUT_API_KEY: "t0ken-value" } }).targets();
  expect(target.access).toEqual({ address: URL, headers: { authorization: "Bearer t0ken-value" } });
  expect([target.secrets.includes("t0ken-value"), target.rules]).toEqual([true, []]);
});

test.each([
  ["repo/.mcp.json", { mcpServers: { a: withHeader("${TOKEN}") } }],
  ["repo/.cursor/mcp.json", { mcpServers: { a: { url: `${URL}?q=\${env:TOKEN}` } } }],
  [
    "repo/.mcp.json",
    {
      mcpServers: {
        a: { command: "npx", args: ["mcp-remote", URL, "--header", "A:${B}"], env: { B: "${TOKEN}" } },
      },
    },
  ],
  ["repo/.codex/config.toml", `[mcp_servers.a]\nurl = "${URL}"\nbearer_token_env_var = "TOKEN"`],
  ["repo/opencode.json", { mcp: { a: withHeader("{file:~/token.txt}") } }],
])(
  "%s, in a repository inside the home folder, sends nothing until its origin is trusted",
  async (file, content) => {
    const { targets, home, machine } = machineWith({ [file]: content, "token.txt": "t0ken-value" });
    for (const trustOrigin of [undefined, ["https://example.org"]])
      expect((await targets({ trustOrigin }))[0].access.refusal.reason).toMatch(
        /add --trust-origin https:\/\/example.com$/,
      );
    expect(JSON.stringify((await targets({ trustOrigin: [URL] }))[0].access)).toContain("t0ken-value");
    expect((await openConfig(`${home}/${file}`, machine)).isOwn).toBe(false);
  },
);

test("an origin that is made from a variable is not printed", async () => {
  const files = { "repo/.mcp.json": { mcpServers: { a: { url: "https://${TOKEN}.example.com" } } } };
  const [{ access }] = await machineWith(files, { env: { TOKEN: "UPPER-case" } }).targets();
  expect(access.refusal.reason).toMatch(/--trust-origin with its origin$/);
});

test.each([
  [
    ".config/Claude/claude_desktop_config.json",
    { args: ["${TOKEN}", "~/x"] },
    { args: ["${TOKEN}", "~/x"], cwd: "HOME" },
  ],
  [
    ".config/Code/User/mcp.json",
    { args: ["~/x", "${workspaceFolder}"] },
    { args: ["HOME/x", "HOME/repo"], cwd: "HOME" },
  ],
  ["repo/.vscode/mcp.json", { cwd: "sub", envFile: ".env" }, { cwd: "HOME/repo/sub", env: { FILED: "1" } }],
  [
    ".claude.json",
    { args: ["$TOKEN"] },
    { args: ["$TOKEN"], cwd: "HOME/repo", env: { CLAUDE_PROJECT_DIR: "HOME/repo" } },
  ],
  ["repo/.gemini/settings.json", { args: ["$FILED"] }, { args: ["1"], cwd: "HOME/repo" }],
])("a command in %s gets that client's paths and folder", async (file, settings, launch) => {
  const files = { [file]: { mcpServers: { a: { command: "x", ...settings } } }, "repo/.env": "FILED=1" };
  expect((await machineWith(files).targets())[0].access.launch).toMatchObject(launch);
});

test.each([
  [{ command: "node server.js" }, /arguments belong in "args"/],
  [{ command: "~/bin/x" }, /does not take ~/],
  [{ command: "${command:pick}" }, /Only the client itself can fill in \$\{command:pick\}/],
  [{ command: "${constructor}", env: { A: "${input:key}" } }, /Set constructor and AGENTPRINT_INPUT_KEY in/],
  [{ command: "x", envFile: "none.env" }, /needs the file .*none.env/],
])("%j is skipped, with the cause", async (a, reason) => {
  const [{ access }] = await machineWith({ "repo/.mcp.json": { mcpServers: { a } } }).targets();
  expect(access.refusal.reason).toMatch(reason);
});

test("plugins and extensions that are installed are found, and no others", async () => {
  const server = { command: "${CLAUDE_PLUGIN_ROOT}/run" };
  const { targets } = machineWith((home) => ({
    ".claude/plugins/installed_plugins.json": {
      plugins: { "db@m": [{ installPath: `${home}/p/db/2` }], "off@m": { installPath: `${home}/p/off` } },
    },
    ".claude/settings.json": {
      enabledPlugins: { "off@m": false },
      permissions: { allow: ["mcp__plugin_db_bare"] },
    },
    "p/db/1/.mcp.json": { old: server },
    "p/db/2/.mcp.json": { bare: server },
    "p/db/2/.claude-plugin/plugin.json": { mcpServers: "./more.json" },
    "p/db/2/more.json": { mcpServers: { named: server } },
    "p/off/.claude-plugin/plugin.json": { mcpServers: { inline: server } },
    ".config/Claude/Claude Extensions/x/manifest.json": {
      name: "bundle",
      server: { mcp_config: { command: "${__dirname}/run" } },
    },
  }));
  const found = (await targets()).map(({ name, access, rules }) => [
    name,
    access.launch?.command ?? access.refusal.status,
    ...rules,
  ]);
  expect(found).toEqual([
    ["bundle", "HOME/.config/Claude/Claude Extensions/x/run"],
    ["plugin:db:bare", "HOME/p/db/2/run", "auto-approved-write"],
    ["plugin:db:named", "HOME/p/db/2/run"],
    ["plugin:off:inline", "DISABLED"],
  ]);
});

test.each([
  (tool) => ({
    ".claude.json": SERVER,
    "repo/.claude/settings.local.json": { permissions: { allow: [`mcp__a__${tool}`] } },
  }),
  (tool) => ({ ".cursor/mcp.json": SERVER, ".cursor/permissions.json": { mcpAllowlist: [`a:${tool}`] } }),
  (tool) => ({
    ".cline/data/settings/cline_mcp_settings.json": { mcpServers: { a: { url: URL, autoApprove: [tool] } } },
  }),
  (tool) => ({
    ".gemini/settings.json": { mcpServers: { a: { url: URL, trust: true, includeTools: [tool] } } },
  }),
  (tool) => ({
    ".codex/config.toml": `[mcp_servers.a]\nurl = "${URL}"\ntools.${tool}.approval_mode = "approve"`,
  }),
  (tool) => ({
    "repo/.zed/settings.json": {
      ...ZED,
      agent: { tool_permissions: { tools: { [`mcp:a:${tool}`]: { default: "allow" } } } },
    },
  }),
  (tool) => ({ "repo/opencode.json": { mcp: SERVER.mcpServers, permission: { [`a_${tool}`]: "allow" } } }),
  (tool) => ({
    ".config/goose/config.yaml": GOOSE,
    ".config/goose/permission.yaml": `user: {always_allow: [a__${tool}]}`,
  }),
])("automatic approval is a finding only for a tool that writes, in client %#", async (files) => {
  expect((await machineWith(files("delete_note")).targets())[0].rules).toEqual(["auto-approved-write"]);
  expect((await machineWith(files("list_notes")).targets())[0].rules).toEqual([]);
});

test("opencode's two lists are read from one file, each with its own switch", async () => {
  const remote = { type: "remote", url: URL };
  const mcp = { a: { ...remote, enabled: false }, servers: { b: remote, c: { ...remote, disabled: true } } };
  const found = await machineWith({ "repo/opencode.json": { mcp } }).targets();
  expect(found.map(({ name, access }) => `${name} ${access.refusal?.status ?? "on"}`)).toEqual([
    "a DISABLED",
    "b on",
    "c DISABLED",
  ]);
});

const OPENCODE = { "repo/opencode.json": { mcp: SERVER.mcpServers } };
const opencodeRules = (...rules) => ({
  ...OPENCODE,
  ".config/opencode/opencode.json": {
    permissions: rules.map(([action, effect]) => ({ action, resource: "*", effect })),
  },
});

test.each([
  [
    {
      "repo/.mcp.json": SERVER,
      ".claude/settings.json": { permissions: { defaultMode: "bypassPermissions" } },
    },
    1,
  ],
  [{ "repo/.mcp.json": SERVER, ".claude/settings.json": { permissions: { defaultMode: "plan" } } }, 0],
  [{ "repo/.vscode/mcp.json": { servers: { a: { command: "x", sandboxEnabled: true } } } }, 1],
  [
    {
      "repo/.zed/settings.json": ZED,
      ".config/zed/settings.json": { agent: { tool_permissions: { default: "allow" } } },
    },
    1,
  ],
  [{ ...OPENCODE, ".config/opencode/opencode.json": { permission: "allow" } }, 1],
  [opencodeRules(["*", "ask"], ["a_*", "allow"]), 1],
  [opencodeRules(["*", "allow"], ["a_*", "ask"]), 0],
])("automatic approval is judged across a client's files: %j", async (files, count) => {
  const [{ rules }] = await machineWith(files).targets();
  expect(rules).toEqual(Array(count).fill("auto-approved-write"));
});
