import { expect, test } from "vitest";
import { LOCK, poisonedTool, serverForTest, workspace } from "@/testing/cli/command";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { renderHtml } from "./html";

test("the HTML report holds the summary, the tools, what was accepted and what was not checked", async () => {
  const [server, dead] = await Promise.all([
    serverForTest({ tools: [...sampleTools(), poisonedTool()] }),
    serverForTest(),
  ]);
  const { run, read } = workspace();
  const { targets } = (await run(["pin", server.url, dead.url, "--json"])).json();
  await run(["accept", targets[0].findings[0].id, "--reason", "A test of our <filter>"]);
  await dead.close();
  expect((await run(["verify", "--html", "report.html", "--json"])).json().targets).toHaveLength(2);
  const html = read("report.html");
  expect(html).toMatch(
    /<time datetime="\d{4}-.*<table>.*could not be checked.*was accepted, and why.*Find notes that contain/s,
  );
  expect(html).toContain("A test of our &lt;filter&gt;");
  expect((await run(["verify", "--html", LOCK])).status).toBe(2);
  expect((await run(["verify", "--markdown"])).stdout).toMatch(
    /^## Agentprint report, \d{4}-.* UTC\n\n\| Server \| Tools \| Destructive \| Verdict \| Pin \|/,
  );
});

test("remote text adds no markup to the HTML report, and hides nothing in it", () => {
  const render = (text) => {
    const notes = [
      { label: "was:", quote: text },
      { label: "fix:", text },
    ];
    const row = { tag: "high", tone: "bad", name: text, aside: text, text, notes };
    const table = { columns: ["a", "b"], rows: [[{ text }, { text }]] };
    return renderHtml(
      [{ heading: row, table, sections: [{ title: text, rows: [row, { ...row, tag: "" }] }] }],
      new Date(0),
    );
  };
  const hostile = render(`</code></style><script>a()</script><img src="x" onerror='b'><!-- \u202e`);
  expect(hostile.match(/<[^>]*>/g)).toEqual(render("plain").match(/<[^>]*>/g));
  expect(hostile).toContain("&lt;U+202E&gt;");
});

test("each new tool has its own SARIF line and a fingerprint that outlasts a change to the lock file", async () => {
  const { run, write } = workspace();
  const added = ["a", "b", "c"].map((name) => ({ name: `list_${name}`, inputSchema: { type: "object" } }));
  const results = async () =>
    (await run(["verify", "--sarif"]))
      .json()
      .runs[0].results.filter(({ ruleId }) => ruleId === "drift-review");
  const lines = (all) => all.map(({ locations }) => locations[0].physicalLocation.region.startLine);
  const hashes = (all) => all.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  await run(["pin", write("t.json", sampleTools())]);
  write("t.json", [...sampleTools(), ...added]);
  const first = await results();
  expect([new Set(lines(first)).size, new Set(hashes(first)).size]).toEqual([3, 3]);
  write("t.json", [...added, ...sampleTools()]);
  const second = await results();
  expect(lines(second)).not.toEqual(lines(first));
  expect(hashes(second)).toEqual(hashes(first));

  const server = await serverForTest();
  await run(["unpin", "t.json"]);
  await run(["pin", server.url]);
  server.tools.push(...added);
  expect(new Set(lines(await results())).size).toBe(3);
});

test("a check ends with one line of limits, and with --verbose all of them", async () => {
  const server = await serverForTest();
  const { run } = workspace();
  const limits = async (...options) =>
    (await run(["mcp", server.url, ...options])).stdout
      .split("Limits of this check\n")[1]
      .trimEnd()
      .split("\n");
  expect(await limits()).toEqual([expect.stringContaining("No tool was called")]);
  expect(await limits("--verbose")).toHaveLength(5);
});
