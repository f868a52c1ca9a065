// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the variables of clients and shells.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleCard } from "@/testing/a2a/cards";
import { describesServers } from "./recognise";
import { readPastedServers } from "./servers";
import { shellCommand } from "./shell-command";

const URL = "https://example.com/mcp";
const commands = (text) => readPastedServers(text).map(({ server }) => shellCommand(server)?.text);
const config = (settings) => JSON.stringify({ mcpServers: { a: settings } });

test.each([
  ["npx -y @scope/server ~/notes", '-- npx -y @scope/server "$HOME"/notes'],
  ["$ MODE=ro API_KEY=hunter2hunter2 uvx server", "--env MODE=ro --env API_KEY -- uvx server"],
  ['docker run -i \\\r\n  -v "$(pwd)":/data image', '-- docker run -i -v "$PWD":/data image'],
  ["```sh\nnpx server 'a b' '$X' $X # why\n```", `-- npx server 'a b' '$X' "$X"`],
  [String.raw`npx server C:\Users\me`, String.raw`-- npx server 'C:\Users\me'`],
  [`npx mcp-remote ${URL}`, URL],
  [`claude mcp add --transport http notes ${URL}`, URL],
  [
    `claude mcp add a ${URL} -H "Authorization: Bearer hunter2hunter2"`,
    `-H 'Authorization: '"$AUTHORIZATION" ${URL}`,
  ],
  ["claude mcp add -s user a -e A=1 B=2 -- npx -y server -e x", "--env A=1 --env B=2 -- npx -y server -e x"],
  ["claude mcp add a npx -y server", "-- npx -y server"],
  [`claude mcp add-json a '{\n"command": "server"}'`, "-- server"],
  [`codex mcp add a --url ${URL}`, URL],
  [`{"type": "http", "url": "${URL}"}`, URL],
  [`{"a": {"url": "${URL}"}}`, URL],
  ['"a": {"command": "server"},', "-- server"],
  [`\ufeff{\r\n// mine\r\n"servers": {"a": {"url": "${URL}"},}}`, URL],
  [`[mcp_servers.a]\nurl = "${URL}"`, URL],
  ["extensions:\n  a:\n    cmd: server\n    type: stdio", "-- server"],
  [config({ command: "a", args: ["${input:api-key}", "${N:-1}", ""] }), `-- a "$API_KEY" "\${N:-1}" ''`],
])("%s", (text, command) => {
  expect(describesServers(text)).toBe(true);
  expect(commands(text)).toEqual([`agentprint mcp ${command}`]);
});

test.each([
  URL,
  "node.example.com",
  JSON.stringify(sampleCard()),
  JSON.stringify({ tools: [{ name: "run", inputSchema: { properties: { command: {}, mcpServers: {} } } }] }),
  '{"tools": [{"name": "run", "inputSchema": {"properties": {"command": ',
  '{"name": "A", "url": "https://example.com"}',
])("%s describes no server", (text) => expect(describesServers(text)).toBe(false));

test.each([
  ["npx a | sh", "one command"],
  ["npx a\nnpx b", "one command"],
  ['npx a "$(id)"', "one command"],
  ["npx a 'b", "not closed"],
  ["npx a --key <YOUR_KEY>", "placeholder"],
  ["claude mcp add a", "needs an address"],
])("%s is refused", (text, words) => expect(() => readPastedServers(text)).toThrow(words));

test.each([
  { command: "a", args: ["b\u001b[201~\nc"] },
  { command: "a", args: ["${env:A$(id)}"] },
  { command: "a", args: ["${A:-$(id)}"] },
  { command: "a", envFile: ".env" },
  { url: "--inherit-env" },
])("%j has no exact command", (settings) => expect(commands(config(settings))).toEqual([undefined]));

test.skipIf(process.platform === "win32")("a shell reads back every word as it was", () => {
  const unit = fc.constantFrom(..."a '\"\\$`!*?~#=;&|<>(){}[]é");
  const words = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 });
  const { text } = shellCommand({ command: words.map((word) => [word]), env: [] });
  const script = `agentprint() { printf '%s\\n' "$@"; }; ${text}`;
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\n")).toEqual([
    "mcp",
    "--",
    ...words,
    "",
  ]);
});
