import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringify as toml } from "smol-toml";
import { stringify as yaml } from "yaml";

const mapValues = (servers, change) =>
  Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, change(server)]));

/** Each client's own file on Linux, written from servers given as `{url}` or `{command, args}`. */
export const CLIENT_FILES = {
  "Claude Desktop": (servers) => [
    ".config/Claude/claude_desktop_config.json",
    {
      mcpServers: mapValues(servers, (s) =>
        s.url ? { command: "npx", args: ["mcp-remote@0.1.30", s.url] } : s,
      ),
    },
  ],
  "Claude Code": (servers) => [".claude.json", { numStartups: 3, mcpServers: servers }],
  Cursor: (servers) => [".cursor/mcp.json", { mcpServers: servers }],
  "VS Code": (servers) => [".config/Code/User/mcp.json", { servers }],
  Windsurf: (servers) => [
    ".codeium/windsurf/mcp_config.json",
    { mcpServers: mapValues(servers, (s) => (s.url ? { serverUrl: s.url } : s)) },
  ],
  Cline: (servers) => [
    ".cline/data/settings/cline_mcp_settings.json",
    { mcpServers: mapValues(servers, (transport) => ({ transport })) },
  ],
  "Gemini CLI": (servers) => [
    ".gemini/settings.json",
    { mcpServers: mapValues(servers, (s) => (s.url ? { httpUrl: s.url } : s)) },
  ],
  Codex: (servers) => [".codex/config.toml", toml({ mcp_servers: servers })],
  Zed: (servers) => [".config/zed/settings.json", { context_servers: servers }],
  opencode: (servers) => [
    ".config/opencode/opencode.json",
    {
      mcp: mapValues(servers, (s) =>
        s.url ? { type: "remote", ...s } : { type: "local", command: [s.command, ...s.args] },
      ),
    },
  ],
  Goose: (servers) => [
    ".config/goose/config.yaml",
    yaml({
      extensions: mapValues(servers, (s) =>
        s.url ? { type: "streamable_http", uri: s.url } : { type: "stdio", cmd: s.command, args: s.args },
      ),
    }),
  ],
  Continue: (servers) => [
    ".continue/config.yaml",
    yaml({ mcpServers: Object.entries(servers).map(([name, server]) => ({ name, ...Object(server) })) }),
  ],
};

export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}
