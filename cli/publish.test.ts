import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { workspace } from "@/testing/cli/command";
import { answerAtIssuer, startProtectedServer } from "@/testing/login/issuer";
import { listen } from "@/testing/loopback";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { startService } from "@/testing/service";

let api;
let front;
let env;
beforeAll(async () => {
  api = await startService();
  front = await listen(async (request, response) => {
    const { status, body } = await api.post(request.url, await text(request), {
      authorization: request.headers.authorization,
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  env = { AGENTPRINT_URL: front.origin, AGENTPRINT_KEY: (await api.post("/api/v1/workspaces", {})).body.key };
});
afterAll(async () => void (await Promise.all([front.close(), api.close()])));

test("a server that is read with a saved login is published, and not said to need none", async () => {
  const site = await startProtectedServer();
  onTestFinished(site.close);
  const { run, folder } = workspace();
  const home = { ...env, HOME: folder };
  let visit;
  await run(["login", site.url, "--no-browser", "--allow-host", site.issuerHost], {
    env: home,
    onOutput(output) {
      const url = /^(http\S+)\n/m.exec(output)?.[1];
      if (url) visit ??= answerAtIssuer(url).then(fetch);
    },
  });
  await visit;
  site.server.instructions = `You sent ${site.issued[0]}`;
  const published = await run(["mcp", site.url, "--publish", "locked", "--json"], { env: home });
  expect(published.json()).toMatchObject({ selfReported: true, instructions: "You sent [hidden]" });
  expect(published.json().checks.find(({ id }) => id === "auth").detail).toContain("with the credentials");
});

test("a published change passes, and the output opens with it", async () => {
  const { run, write } = workspace();
  const publish = (tools, ...flags) =>
    run(["mcp", write("tools.json", tools), "--publish", "notes", ...flags], { env });
  expect((await publish(sampleTools().slice(0, 1))).stdout).toMatch(/^INSPECTED/);
  const { status, stdout } = await publish(sampleTools());
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^CHANGED/)]);
  expect(stdout).toMatch(/Changes since the last published reading\n.*delete_note/);
  const table = await publish(sampleTools().slice(1), "--markdown");
  expect(table.stdout).toMatch(/^\|.*tools.*\|.*changed/m);
});
