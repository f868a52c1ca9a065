import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { verifyAgentCardSignature } from "@a2a-js/sdk";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { olderCard, sampleCard } from "@/testing/a2a/cards";
import { COMMAND } from "@/testing/app";
import { workspace } from "@/testing/cli/command";
import { listen, loopbackCertificate } from "@/testing/loopback";

test("the guide goes from no key to an allowed and a denied call", () => {
  const guide = readFileSync(path.join(PACKAGE_ROOT, "docs/issuing.md"), "utf8");
  const [, script] = /```sh\n(.*?)```/s.exec(guide);
  const prelude = `agentprint() { "$NODE" "$COMMAND" "$@"; local s=$?; echo "$1 $s" >> statuses; return $s; }`;
  const { folder, read } = workspace();
  const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND };
  execFileSync("bash", ["--norc", "-c", `${prelude}\n${script}\ntrue`], { cwd: folder, env });
  expect(read("statuses").trim().split("\n").slice(-3)).toEqual([
    "delegate 0",
    "delegation 0",
    "delegation 1",
  ]);
});

test("a key is private to its owner, and no file is ever overwritten", async () => {
  const { run, read, write, folder } = workspace();
  const made = await run(["keygen", "--out", "key.json"]);
  expect(made.stdout).toMatch(/^did:key:z6Mk\w+\n$/);
  expect(statSync(path.join(folder, "key.json")).mode & 0o777).toBe(0o600);
  const key = read("key.json");
  expect(await run(["keygen", "--out", "key.json"])).toMatchObject({ status: 2, stdout: "" });
  expect(read("key.json")).toBe(key);

  write("did.json", "mine");
  expect((await run(["keygen", "--out", "web.json", "--did", "example.com"])).status).toBe(2);
  expect([read("did.json"), existsSync(path.join(folder, "web.json"))]).toEqual(["mine", false]);

  write("cut.json", key.replace("}", ""));
  const refused = await run(["sign-card", write("card.json", sampleCard()), "--key", "cut.json"]);
  expect(refused.status).toBe(2);
  expect(refused.all).not.toContain(JSON.parse(key).d);
});

test("a did:web's published files verify its chain and its cards", async () => {
  const { run, read, write } = workspace();
  const site = await listen(({ url }, response) => response.end(read(path.basename(url))), { tls: true });
  onTestFinished(site.close);
  const env = { NODE_EXTRA_CA_CERTS: write("ca.pem", (await loopbackCertificate()).cert) };
  const made = await run(["keygen", "--out", "key.json", "--did", site.origin, "--jwks", "jwks.json"]);
  const did = made.stdout.trim();
  expect(made.stderr).toContain(`${site.origin}/.well-known/did.json`);
  expect(read("did.json") + read("jwks.json")).not.toContain('"d"');

  const terms = [
    "--to",
    "did:web:agent.example",
    "--cap",
    "a:b:c",
    "d:e:f",
    "--cap",
    "g:h:i",
    "--expires",
    "1h",
  ];
  const issued = await run([
    "delegate",
    "--key",
    "key.json",
    ...terms,
    "--format",
    "idprova",
    "--constraint",
    "maxDelegationDepth=0",
  ]);
  const verified = await run(["delegation", write("chain.json", issued.stdout), "--root", did, "--json"], {
    env,
  });
  expect(verified.json().result).toMatchObject({
    status: "VALID",
    effectiveCapabilities: ["a:b:c", "d:e:f", "g:h:i"],
    links: [{ constraints: { maxDelegationDepth: 0 } }],
  });

  write("card.json", sampleCard(site.origin));
  for (const extra of [[], ["--jku", `${site.origin}/jwks.json`]]) {
    const signed = await run(["sign-card", "card.json", "--key", "key.json", ...extra]);
    write("agent-card.json", signed.stdout);
    const { signatures } = (await run(["a2a", site.origin, "--json"], { env })).json();
    expect(signatures).toMatchObject([{ status: "VALID", tiedToOrigin: true, unsignedFields: [] }]);
    const { keys } = JSON.parse(read("jwks.json"));
    await verifyAgentCardSignature(async (kid) => keys.find((key) => key.kid === kid))(signed.json());
  }

  const older = await run(["sign-card", write("older.json", olderCard()), "--key", "key.json"]);
  expect(older.stderr).toContain("/url");
});
