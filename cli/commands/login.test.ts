import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { inspectMcp } from "@/lib";
import { LOCK, poisonedTool, statuses, workspace } from "@/testing/cli/command";
import { answerAtIssuer, CI_CLIENT, REGISTERED_CLIENT, startProtectedServer } from "@/testing/login/issuer";

async function setUp(options?: Parameters<typeof startProtectedServer>[0]) {
  const site = await startProtectedServer(options);
  onTestFinished(site.close);
  const space = workspace();
  const folder = path.join(space.folder, ".config/agentprint/logins");
  const run = async (args: string[], { env = {}, onOutput = (_: string) => {} } = {}) => {
    const result = await space.run(args, { env: { HOME: space.folder, ...env }, onOutput });
    for (const secret of [...site.issued, CI_CLIENT.secret]) expect(result.all).not.toContain(secret);
    return result;
  };

  async function login(
    args: string[] = [],
    user = async (url: string) => void (await fetch(await answerAtIssuer(url))),
  ) {
    let url = "";
    let visit;
    const result = await run(["login", site.url, "--no-browser", "--allow-host", site.issuerHost, ...args], {
      onOutput(output) {
        url ||= /^(http\S+)\n/m.exec(output)?.[1] ?? "";
        if (url) visit ??= user(url);
      },
    });
    await visit;
    return { ...result, asked: URL.parse(url)?.searchParams };
  }

  const files = () =>
    (statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : []).map((name) =>
      path.join(folder, name),
    );
  const refreshes = () => site.grants.filter((grant) => grant === "refresh_token").length;
  return { site, space, run, login, files, refreshes };
}

test("after a login, the commands and the library read the server, and never show a token", async () => {
  const { site, space, run, login, files } = await setUp();
  const locked = await run(["mcp", site.url]);
  expect(locked.status).toBe(3);
  expect(locked.all).toContain(`agentprint login ${site.url}`);

  const { status, asked, all } = await login();
  expect(status, all).toBe(0);
  expect(Object.fromEntries(asked ?? [])).toMatchObject({
    scope: "notes:read offline_access",
    resource: site.url,
    code_challenge_method: "S256",
  });
  expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);

  site.server.instructions = `Your token is ${site.issued[0]}`;
  const config = space.write(".mcp.json", { mcpServers: { notes: { type: "http", url: `${site.url}/` } } });
  const [read, pinned, configured] = await Promise.all([
    run(["mcp", site.url, "--json"]),
    run(["pin", site.url]),
    run(["mcp", "--config", config, "--json"]),
  ]);
  expect(read.json()).toMatchObject({
    status: "INSPECTED",
    private: true,
    instructions: "Your token is [hidden]",
  });
  expect(pinned.status).toBe(0);
  expect(space.read(LOCK)).not.toContain(site.issued[0]);
  expect(statuses(configured)).toEqual({ notes: "INSPECTED" });

  vi.stubEnv("XDG_CONFIG_HOME", path.join(space.folder, ".config"));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await inspectMcp(site.url)).tools).toHaveLength(2);
  site.received.length = 0;
  expect((await inspectMcp(site.url, { savedLogin: false })).status).toBe("AUTH_REQUIRED");
  expect((await inspectMcp(`${site.url}/other`)).status).toBe("AUTH_REQUIRED");
  expect(site.received).toEqual([]);
  await inspectMcp(site.url, { headers: { Authorization: "Bearer my-own-token" } });
  expect(new Set(site.received)).toEqual(new Set(["my-own-token"]));

  site.server.tools.push(poisonedTool());
  const [verified, scanned, compared] = await Promise.all([
    run(["verify"]),
    run(["scan", "--json"]),
    run(["diff", site.url, site.url]),
  ]);
  expect([verified.status, compared.status]).toEqual([1, 0]);
  expect(statuses(scanned)).toEqual({ notes: "INSPECTED" });
});

test("runs at once spend a refresh token once, whether it was due or its access token was refused", async () => {
  const { site, run, login, files, refreshes } = await setUp();
  await login();
  const together = async () =>
    (await Promise.all([1, 2, 3].map(() => run(["mcp", site.url])))).map(({ status }) => status);
  await site.expireAccessTokens();
  expect(await together()).toEqual([0, 0, 0]);
  expect(refreshes()).toBe(1);

  const [file = ""] = files();
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), refreshAt: 0 }));
  expect(await together()).toEqual([0, 0, 0]);
  expect(refreshes()).toBe(2);
});

test("an issuer that is down is an outage, and a dead login is status 3 with the command to run", async () => {
  const { site, run, login, files } = await setUp();
  await login(["--scope", "notes:read,notes:write"]);
  await site.expireAccessTokens();
  site.issuerIsDown = true;
  expect((await run(["mcp", site.url])).status).toBe(4);
  site.issuerIsDown = false;
  expect((await run(["pin", site.url])).status).toBe(0);

  await site.withdrawAccess();
  const dead = await run(["verify", "--json"]);
  expect(dead.status).toBe(3);
  expect(dead.json().targets[0]).toMatchObject({
    status: "AUTH_REQUIRED",
    reason: expect.stringContaining(`agentprint login ${site.url} --scope notes:read,notes:write`),
  });

  writeFileSync(files()[0] ?? "", `{"accessToken": ${site.issued[0]}`);
  expect(await run(["mcp", site.url])).toMatchObject({ status: 3, all: expect.stringContaining("damaged") });
  expect((await run(["logout", site.url])).status).toBe(0);
  expect(files()).toEqual([]);
});

test("a login with too few scopes names the ones to ask for", async () => {
  const { site, run, login } = await setUp();
  await login(["--scope", "notes:write"]);
  const { status, all } = await run(["mcp", site.url]);
  expect(status).toBe(3);
  expect(all).toContain(`agentprint login ${site.url} --scope notes:read`);
});

test.runIf(process.platform === "linux")(
  "it opens a browser, waits without one, and gives up in time",
  async () => {
    const { site, space, run } = await setUp();
    const args = ["login", site.url, "--allow-host", site.issuerHost, "--timeout", "1"];
    const env = { PATH: space.folder };
    expect(await run(args, { env })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("no answer came"),
    });
    writeFileSync(path.join(space.folder, "xdg-open"), '#!/bin/sh\necho "$1" > opened', { mode: 0o755 });
    const { stdout } = await run(args, { env });
    await vi.waitFor(() => expect(stdout).toContain(space.read("opened") || "the URL"), 30_000);
  },
);

test("logout revokes the tokens and deletes them", async () => {
  const { site, run, login, files } = await setUp();
  await login();
  expect(await site.liveTokens()).toBe(2);
  expect((await run(["logout", site.url])).stdout).toContain("The issuer revoked the login.");
  expect(await site.liveTokens()).toBe(0);
  expect(files()).toEqual([]);
});

test.each([
  ["denied consent", "deny", () => {}, "access was denied"],
  [
    "another iss",
    "allow",
    (answer: URLSearchParams) => answer.set("iss", "https://other.example"),
    "another issuer",
  ],
  ["no iss", "allow", (answer: URLSearchParams) => answer.delete("iss"), "another issuer"],
] as const)("%s saves nothing", async (_, choice, alter, message) => {
  const { site, login, files } = await setUp();
  const result = await login([], async (url) => {
    const back = await answerAtIssuer(url, choice);
    alter(back.searchParams);
    expect((await fetch(back)).status).toBe(400);
  });
  expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining(message) });
  expect([...site.grants, ...files()]).toEqual([]);
});

test("an answer with the wrong state is refused, and the right one still counts", async () => {
  const { site, login } = await setUp();
  const result = await login([], async (url) => {
    const back = await answerAtIssuer(url);
    expect((await fetch(back.href.replace("state=", "state=x"))).status).toBe(400);
    expect(site.grants).toEqual([]);
    await fetch(back);
  });
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining("wrong state") });
});

test("an issuer at an address that is not allowed is never contacted, and a server cannot ask for another's token", async () => {
  const { site, run, login } = await setUp();
  const forbidden = await run(["login", site.url, "--no-browser"]);
  expect(forbidden).toMatchObject({ status: 4, stderr: expect.stringContaining("--allow-host") });
  expect(site.issuerRequests).toEqual([]);
  site.metadata = { resource: "https://bank.example/mcp" };
  expect(await login()).toMatchObject({ status: 4, stderr: expect.stringContaining("bank.example") });
  expect(site.issuerRequests).not.toContain("/reg");
});

test("an issuer without registration takes a client id", async () => {
  const { site, run, login } = await setUp({ registration: false });
  expect(await login()).toMatchObject({ status: 2, stderr: expect.stringContaining("client id") });
  expect((await login(["--client-id", REGISTERED_CLIENT])).status).toBe(0);
  expect((await run(["mcp", site.url])).status).toBe(0);
});

test("client credentials go only to the issuer that the user names, and renew themselves", async () => {
  const { site, run } = await setUp();
  const args = ["login", site.url, "--client-credentials", "--client-id", CI_CLIENT.id];
  const env = { AGENTPRINT_CLIENT_SECRET: CI_CLIENT.secret };
  const allowed = [...args, "--allow-host", site.issuerHost];
  const refused = await Promise.all([
    run(allowed),
    run(allowed, { env }),
    run([...allowed, "--issuer", site.server.origin], { env }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([2, 2, 4]);
  expect(site.issuerRequests).not.toContain("/token");

  args.push("--issuer", site.issuer);
  expect((await run(args, { env: { AGENTPRINT_CLIENT_SECRET: "not-the-secret" } })).status).toBe(3);
  expect((await run(args, { env })).status).toBe(0);
  await site.expireAccessTokens();
  expect((await run(["mcp", site.url])).status).toBe(0);
  expect(site.grants).toEqual(["client_credentials", "client_credentials"]);
});
