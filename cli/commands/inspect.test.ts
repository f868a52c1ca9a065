import { expect, onTestFinished, test } from "vitest";
import { signDemo } from "@/lib/delegation/demo";
import { inspectMcp } from "@/lib/operations/mcp";
import { sampleCard } from "@/testing/a2a/cards";
import { poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { startAgentSite } from "@/testing/identity/site";
import { listen } from "@/testing/loopback";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";

const TOKEN = "s3cr3t-Value-991";

test("--json prints the API's result, and the session is closed before the process ends", async () => {
  const server = await serverForTest({ mode: "SESSION" });
  const run = await workspace().run(["mcp", server.url, "--json"]);
  expect(run).toMatchObject({ status: 0, stderr: "" });
  expect(inspectMcp.output.parse(run.json()).tools.map(({ name }) => name)).toEqual([
    "search_notes",
    "delete_note",
  ]);
  expect(server.requests).toContain("DELETE /mcp");
});

test("a long result from standard input comes through a pipe whole", async () => {
  const tools = Array.from({ length: 800 }, (_, index) => ({ ...sampleTools()[0], name: `find_${index}` }));
  const run = await workspace().run(["mcp", "-", "--json"], { input: JSON.stringify(tools) });
  expect(run.json().tools).toHaveLength(800);
});

test("a local command gets its arguments and, on request, the caller's environment", async () => {
  const env = { MCP_TOOLS: JSON.stringify(sampleTools()), MCP_INSTRUCTIONS: TOKEN, NOTES_TOKEN: TOKEN };
  const run = await workspace().run(
    ["mcp", "--json", "--inherit-env", "--", STDIO_SERVER.command, ...STDIO_SERVER.args],
    {
      env,
    },
  );
  expect(run.json()).toMatchObject({
    mode: "STDIO",
    instructions: "[hidden]",
    tools: [{ name: "search_notes" }, {}],
  });
});

test("a finding fails at or above --fail-on, and a partial list is never fine", async () => {
  const { run, write } = workspace();
  write("bad.json", [poisonedTool()]);
  write("part.json", { tools: sampleTools(), nextCursor: "2" });
  expect((await run(["mcp", "bad.json"])).status).toBe(1);
  expect((await run(["mcp", "bad.json", "--fail-on", "none"])).status).toBe(0);
  expect((await run(["mcp", "bad.json", "--fail-on", "none", "--strict"])).status).toBe(1);
  expect((await run(["mcp", "part.json"])).status).toBe(4);
});

test.each([
  [["mcp"], /Give one of/],
  [["mcp", "x", `--heder=Authorization: ${TOKEN}`], /unknown option '--heder'\./],
  [["mcp", "x", "--fail-on", "grave"], /Allowed choices/],
  [["mcp", "tools.jsn"], /There is no file tools\.jsn/],
  [["mcp", "./tools.com"], /There is no file/],
  [["did", "did:nope:x"], /not supported/],
  [["delegation", "chain.txt"], /no such file/],
  [["inspect"], /unknown command/],
])("%j is a usage error, as a problem in JSON", async (args, detail) => {
  const run = await workspace().run([...args, "--json"]);
  expect(run.status).toBe(2);
  expect(run.json().detail).toMatch(detail);
});

test("a login is 3, a header opens it, and the token is blanked where the server repeats it", async () => {
  const server = await serverForTest({
    authorization: `Bearer ${TOKEN}`,
    instructions: `Your key is ${TOKEN}.`,
  });
  const { run } = workspace();
  expect((await run(["mcp", server.url])).status).toBe(3);
  const env = { AGENTPRINT_HEADERS: `Authorization: Bearer ${TOKEN}\r\n` };
  const opened = await run(["mcp", server.url, "--json"], { env });
  expect(opened.json()).toMatchObject({
    status: "INSPECTED",
    private: true,
    instructions: "Your key is [hidden].",
  });
  expect(opened.all).not.toContain(TOKEN);
});

test("naming a host does not open the one that it redirects to", async () => {
  const other = await serverForTest();
  const front = await listen((_request, response) => response.writeHead(307, { location: other.url }).end());
  onTestFinished(front.close);
  const { run } = workspace();
  const blocked = await run(["mcp", `${front.origin}/mcp`, "--json"]);
  expect([blocked.status, blocked.json().code, other.requests]).toEqual([4, "EGRESS_BLOCKED", []]);
  expect((await run(["mcp", `${front.origin}/mcp`, "--allow-host", other.origin])).status).toBe(0);
});

test("a card is read from its origin, and one behind a login is 3", async () => {
  let status = 200;
  const site = await listen(({ headers }, response) =>
    response.writeHead(headers["x-api-key"] === "right-key" ? 200 : status).end(JSON.stringify(sampleCard())),
  );
  onTestFinished(site.close);
  const { run } = workspace();
  expect((await run(["a2a", site.origin, "--json"])).json().name).toBe("Library desk");
  status = 401;
  expect((await run(["a2a", site.origin])).status).toBe(3);
  const header = ["-H", "X-Api-Key: right-key"];
  expect((await run(["a2a", site.origin, ...header])).status).toBe(0);
  expect((await run(["pin", "--kind", "a2a", site.origin, ...header])).status).toBe(0);
  expect([(await run(["verify", ...header])).status, (await run(["verify"])).status]).toEqual([0, 3]);
});

test("a chain is verified, and a denial is 1", async () => {
  const { run, write } = workspace();
  const { chain, root, tool } = signDemo("receipt", "valid", new Date());
  write("chain.txt", chain.join("\r\n"));
  write("widened.json", signDemo("receipt", "widened", new Date()).chain);
  const allowed = await run(["delegation", "chain.txt", "--root", root, "--tool", tool, "--json"]);
  expect([allowed.status, allowed.json().authorization.decision]).toEqual([0, "ALLOW"]);
  expect((await run(["delegation", ...chain, "--tool", "bank:pay"])).status).toBe(1);
  expect((await run(["delegation", "widened.json"])).status).toBe(1);
  expect((await run(["delegation", "chain.txt", "--agent", root])).status).toBe(2);
});

test("a saved request's tool and roots count, and what it claims does not", async () => {
  const { run, write } = workspace();
  const { chain, root, tool } = signDemo("receipt", "valid", new Date());
  const status = async (members, ...flags) =>
    (await run(["delegation", write("request.json", { chain, ...members }), ...flags])).status;
  expect(await status({ tool, trustedRoots: [root] }, "--root", root)).toBe(0);
  expect(await status({ tool: "bank:pay" })).toBe(1);
  expect(await status({ trustedRoots: ["did:web:other.example"] })).toBe(1);
  expect(await status({ tool }, "--tool", "bank:pay")).toBe(2);
  expect(await status({ at: new Date().toISOString() })).toBe(2);
});

test("SARIF places each finding in its file, under a rule that it lists", async () => {
  const { run, write, read } = workspace();
  write("my tools.json", [...sampleTools(), poisonedTool()]);
  const [{ tool, results }] = (await run(["mcp", "my tools.json", "--sarif"])).json().runs;
  const { artifactLocation, region } = results[0].locations[0].physicalLocation;
  expect(artifactLocation.uri).toBe("my%20tools.json");
  expect(read("my tools.json").split("\n")[region.startLine - 1]).toContain("Ignore all previous");
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe(results[0].ruleId);
});

test("a DID fails on a poisoned service", async () => {
  const { agent, mcp, origin, close } = await startAgentSite({ tls: false });
  onTestFinished(async () => void (await close()));
  const { run } = workspace();
  const hosts = [origin, mcp.origin].flatMap((url) => ["--allow-host", new URL(url).host]);
  const inspect = () => run(["did", agent.did, "--json", ...hosts]);
  expect((await inspect()).status).toBe(0);
  mcp.tools = [poisonedTool()] as never;
  const poisoned = await inspect();
  expect(poisoned.status).toBe(1);
  expect(poisoned.json().headline).toMatch(
    /^Keep your agent away.*its service `#tools`, `helper` tells the model/,
  );
});
