import { expect, test } from "vitest";
import { LOCK, workspace } from "@/testing/cli/command";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";

const TOKEN = "s3cr3t-Value-991";
const COMMAND = ["--", STDIO_SERVER.command, ...STDIO_SERVER.args];

test.each([
  ["verify --lock a.json --lock=b.json", /--lock was given twice/],
  ["mcp t.json --fail-on low --fail-on none", /--fail-on was given twice/],
  ["delegation chain.txt --tool a --tool b", /--tool was given twice/],
  ["delegation eyJa.b --tool a --context ip=1 --context ip=2", /--context gives ip two values/],
  ["mcp http://127.0.0.1:9 -H A:1 -H a:2", /--header gives A two values/],
  ["mcp --env A=1 --env A=2 -- x", /--env gives A two values/],
  ["mcp t.json --timeout 0", /--timeout takes a number of seconds/],
  ["mcp --env UNSET -- x", /--env names UNSET, which is not set/],
  ["mcp http://127.0.0.1:9 --env A=1", /--env is for a local command/],
])("%s is refused", async (line, message) => {
  expect(await workspace().run(line.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [[], null],
  [["--env", "MCP_INSTRUCTIONS"], "Inherited."],
  [["--inherit-env"], "Inherited."],
  [["--inherit-env", "--env", "MCP_INSTRUCTIONS=a=b"], "a=b"],
])("with %j, a local command's variable is %s", async (options, instructions) => {
  const checked = await workspace().run(["mcp", "--json", ...options, ...COMMAND], {
    env: { MCP_INSTRUCTIONS: "Inherited." },
  });
  expect(checked.json().instructions).toBe(instructions);
});

test("a command that misses a variable is pointed to --env", async () => {
  const failed = await workspace().run([
    "mcp",
    "--",
    process.execPath,
    "-e",
    "console.error('NOTES_TOKEN is not set')",
  ]);
  expect(failed.stderr).toContain("only through --env NAME");
});

test("a lock file records the names of a command's variables, and the command gets those alone", async () => {
  const { run, read } = workspace();
  await run(["pin", "--env", `NOTES_TOKEN=${TOKEN}`, "--env", "MCP_INSTRUCTIONS=Hello.", ...COMMAND]);
  expect(JSON.parse(read(LOCK)).pins[0].source.env).toEqual(["MCP_INSTRUCTIONS", "NOTES_TOKEN"]);
  expect(read(LOCK)).not.toContain(TOKEN);
  const env = { NOTES_TOKEN: TOKEN, MCP_INSTRUCTIONS: "Hello.", MCP_TOOLS: "[]" };
  const runs = [
    run(["verify", "--allow-exec"], { env }),
    run(["verify", ...COMMAND], { env }),
    run(["verify", "--allow-exec"]),
  ];
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 0, 3]);
});
