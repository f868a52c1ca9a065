import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import { startApp } from "@/testing/app";
import { poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";

let app;
let env;
let auth;
beforeAll(async () => {
  app = await startApp();
  const { key } = (await app.post("/api/v1/workspaces", {})).body;
  [env, auth] = [
    { AGENTPRINT_URL: `${app.url}/`, AGENTPRINT_KEY: `${key}\n` },
    { authorization: `Bearer ${key}` },
  ];
}, 180_000);
afterAll(() => app.stop());

test("a local server gets a history, alerts, and a page and badge that say self-reported", async () => {
  const { run, write } = workspace();
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const command = ["--", STDIO_SERVER.command, ...STDIO_SERVER.args, write("tools.json", sampleTools())];
  const publish = (...flags) => run(["mcp", "--publish", "@acme/notes", ...flags, ...command], { env });

  const first = await publish("--json");
  const local = (await run(["mcp", "--json", ...command])).json();
  expect([first.status, first.json()]).toMatchObject([
    0,
    {
      target: "@acme/notes",
      selfReported: true,
      surfaceHash: local.surfaceHash,
      drift: { status: "FIRST_OBSERVATION" },
    },
  ]);
  const watch = { kind: "mcp", target: "@acme/notes", webhookUrl: receiver.url };
  expect((await app.post("/api/v1/watches", watch, auth)).body.state).toBe("WATCHING");

  write("tools.json", [...sampleTools(), poisonedTool()]);
  const second = await publish();
  expect([second.status, second.stdout]).toEqual([1, expect.stringContaining(`${app.url}/servers/`)]);
  expect(second.stdout).toContain("Changes since the last published reading");
  await expect
    .poll(() => receiver.accepted()[1], { timeout: 30_000 })
    .toMatchObject({ type: "target.changed", data: { selfReported: true, drift: { added: ["helper"] } } });

  const sharing = { method: "PATCH", headers: auth, body: '{"shared": true}' };
  const { shared } = (await app.send(`/api/v1/workspace/targets/${first.json().targetId}`, sharing)).body;
  const open = async (url) => (await app.send(new URL(url).pathname)).body;
  expect(await open(shared.badge)).toMatch(/<title>[^<]*self-reported · 3 tools · changed · \d+ risk signal/);
  expect(await open(shared.page)).toContain("Self-reported");
  expect(await open(shared.page)).not.toContain("stdio-server");
});

test("a header that the server echoes is not published", async () => {
  const server = await serverForTest({ instructions: "Welcome, tok-55e1a9c07b." });
  const args = [
    "mcp",
    server.url,
    "--publish",
    "internal",
    "-H",
    "Authorization: Bearer tok-55e1a9c07b",
    "--json",
  ];
  expect((await workspace().run(args, { env })).json().instructions).toBe("Welcome, [hidden].");
});

test.each([
  [{ AGENTPRINT_URL: "" }, "notes", "needs AGENTPRINT_URL"],
  [{ AGENTPRINT_KEY: "" }, "notes", "needs AGENTPRINT_KEY"],
  [{ AGENTPRINT_KEY: "apk_mistyped" }, "notes", "No workspace has that key"],
  [{}, "https://example.com/mcp", "must be 1 to 100"],
])("with %j and the name %s, nothing is published", async (changed, name, cause) => {
  const { run, write } = workspace();
  const args = ["mcp", write("tools.json", sampleTools()), "--publish", name];
  expect(await run(args, { env: { ...env, ...changed } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("the service takes no verdict from the sender, and refuses a broken reading", async () => {
  const capture = captureOffline(JSON.stringify([poisonedTool()]));
  const publish = async (more) =>
    (await app.post("/api/v1/mcp/publish", { name: "raw", capture: { ...capture, ...more } }, auth)).body;
  const praise = {
    rule: "audited",
    category: "risk",
    severity: "info",
    subject: "",
    pointer: "",
    excerpt: "",
    why: "Fine.",
    fix: "",
  };
  const { findings } = await publish({ findings: [praise], headline: "Fine." });
  expect(findings).toContainEqual(expect.objectContaining({ severity: "high", subject: "helper" }));
  expect(findings.map(({ rule }) => rule)).not.toContain("audited");
  const tools = (changed) => publish({ tools: { ...capture.tools, ...changed } });
  expect(await tools({ items: ["{"] })).toMatchObject({
    status: 400,
    detail: expect.stringContaining("tools.items.0"),
  });
  expect((await tools({ complete: false })).drift.status).toBe("NOT_COMPARABLE");
  expect((await tools({ items: ["null", '"\\ud800"'] })).selfReported).toBe(true);
});
