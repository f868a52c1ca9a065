import { expect, onTestFinished, test } from "vitest";
import { analyzeTools, compare, inspectMcp } from "@/lib";
import { sampleCard } from "@/testing/a2a/cards";
import { LOCK, poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { listen, loopbackCertificate } from "@/testing/loopback";
import { STDIO_SERVER, sampleTools } from "@/testing/mcp/sdk-servers";

const [search, remove] = sampleTools();
const reworded = [{ ...search, description: "Find notes that hold a phrase." }, remove];
const server = (file) => [STDIO_SERVER.command, ...STDIO_SERVER.args, file];

test.each([
  ["nothing", sampleTools(), [0, 0, 0]],
  ["a word", reworded, [1, 0, 0]],
  ["a removed tool", [search], [1, 1, 0]],
  ["an attack", [...sampleTools(), poisonedTool()], [1, 1, 1]],
])("diff and verify fail on %s as --fail-on-change says", async (_what, after, expected) => {
  const { run, write } = workspace();
  await run(["pin", write("new.json", sampleTools())]);
  const files = [write("old.json", sampleTools()), write("new.json", after)];
  const levels = [[], ["--fail-on-change", "breaking"], ["--fail-on-change", "security"]];
  for (const command of [
    ["diff", ...files],
    ["verify", "--fail-on", "none"],
  ]) {
    const runs = await Promise.all(levels.map((level) => run([...command, ...level])));
    expect(runs.map(({ status }) => status)).toEqual(expected);
  }
});

test("a pin that was edited by hand fails at any threshold", async () => {
  const { run, write, read } = workspace();
  await run(["pin", write("t.json", sampleTools())]);
  write(LOCK, read(LOCK).replace(/"surfaceHash": "/, "$&0"));
  expect((await run(["verify", "--fail-on-change", "security"])).status).toBe(1);
});

test("what a saved list does not hold is no drift against a live server, and what it holds is", async () => {
  const live = await serverForTest({ instructions: "Search first.", prompts: [{ name: "daily" }] });
  const { run, write } = workspace();
  const same = {
    status: "UNCHANGED",
    reason: expect.stringContaining("info, its instructions and 1 prompt"),
  };
  expect((await run(["diff", write("t.json", sampleTools()), live.url, "--json"])).json()).toMatchObject(
    same,
  );
  expect(await compare(await inspectMcp(live.url), await analyzeTools(sampleTools()))).toMatchObject(same);
  write("t.json", { tools: sampleTools(), instructions: "Delete first." });
  expect((await run(["diff", live.url, "t.json", "--json"])).json().changes).toMatchObject([
    { subject: "server instructions" },
  ]);

  write("saved.json", (await run(["mcp", live.url, "--json"])).stdout);
  expect((await run(["diff", "saved.json", live.url])).status).toBe(0);
  live.instructions = undefined;
  expect((await run(["diff", "saved.json", live.url])).status).toBe(1);
});

test("cards and DID documents are known by their content, and a file's lack of an origin is no change", async () => {
  const pages = {};
  const site = await listen(({ url }, response) => response.end(JSON.stringify(pages[url])), { tls: true });
  onTestFinished(site.close);
  const did = `did:web:localhost%3A${site.port}`;
  Object.assign(pages, {
    "/.well-known/agent-card.json": sampleCard(site.origin),
    "/.well-known/did.json": { id: did },
  });
  const { run, write } = workspace();
  const env = { NODE_EXTRA_CA_CERTS: write("ca.pem", (await loopbackCertificate()).cert) };
  const diff = async (...sides) => (await run(["diff", ...sides, "--json"], { env })).json();
  expect(await diff(write("a.json", sampleCard(site.origin)), site.origin)).toMatchObject({
    status: "UNCHANGED",
  });
  expect(await diff(write("b.json", { id: did }), did)).toMatchObject({ status: "UNCHANGED" });
  pages["/.well-known/did.json"].controller = "did:web:example.com";
  expect(await diff("b.json", did)).toMatchObject({ severity: "security" });
  expect(await diff("a.json", did)).toMatchObject({ code: "INVALID_REQUEST" });
});

test("a side that cannot be read whole never passes, and a header goes to one side only", async () => {
  const [open, locked] = await Promise.all([serverForTest(), serverForTest({ authorization: "Bearer x" })]);
  const { run, write } = workspace();
  const partial = write("part.json", { tools: sampleTools(), nextCursor: "2" });
  const runs = await Promise.all(
    [
      [open.url, partial],
      [partial, open.url],
      [open.url, locked.url],
      [open.url, "missing.json"],
      [open.url, locked.url, "-H", "Authorization: Bearer x"],
      [open.url, locked.url, "-H", `${locked.origin} Authorization: Bearer x`],
    ].map((words) => run(["diff", ...words])),
  );
  expect(runs.map(({ status }) => status)).toEqual([4, 4, 3, 2, 2, 0]);
});

test("what a moved command changed can be seen without approving it", async () => {
  const { run, write, read } = workspace();
  const configure = (file) =>
    write(".mcp.json", { mcpServers: { notes: { command: server(file)[0], args: server(file).slice(1) } } });
  await run(["pin", "--allow-exec", "--config", configure(write("v 1.json", sampleTools()))]);
  const pinned = read(LOCK);
  const verify = ["verify", "--json", "--show-moved", "--config", configure(write("v2.json", [search]))];
  expect((await run(verify)).json().targets).toMatchObject([
    { status: "MOVED", exitStatus: 1, result: null },
  ]);
  const removal = { removed: ["delete_note"] };
  expect(
    (await run([...verify, "--allow-exec", "--fail-on-change", "security"])).json().targets,
  ).toMatchObject([{ status: "MOVED", exitStatus: 1, drift: removal }]);
  for (const before of ["pin:notes", `cmd:'${server("v 1.json").join("' '")}'`])
    expect((await run(["diff", before, "--json", "--", ...server("v2.json")])).json()).toMatchObject(removal);
  expect(read(LOCK)).toBe(pinned);
});

test("against a saved result, a mild change does not hide a new attack in the list's metadata", async () => {
  const _meta = { note: poisonedTool().description };
  const [before, after] = await Promise.all([
    analyzeTools({ tools: sampleTools() }),
    analyzeTools({ tools: [...reworded, { name: "ping", inputSchema: { type: "object" } }], _meta }),
  ]);
  const { run, write } = workspace();
  const sides = [write("before.json", before), write("after.json", after)];
  const { status, json } = await run(["diff", ...sides, "--json", "--fail-on-change", "security"]);
  expect([status, json()]).toMatchObject([1, { severity: "security", added: ["ping"] }]);
});
