// Writes this release's dump, and what the service answered from it. It needs TEST_DATABASE_URL and pg_dump:
//   npx tsx testing/dumps/make.ts && npm run format
// A released dump is never made again.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { VERSION } from "@/lib/core/version";
import { NOW, party, receipts } from "../delegation/chains";
import { startService } from "../service";
import { createWorld, TARGETS, WEBHOOK_URL } from "./world";

const world = createWorld(1);
let clock = NOW.getTime();
const api = await startService({ database: "postgres", net: world.net, now: () => new Date(clock++) });

for (const [edition, down] of [
  [1, false],
  [1, true],
  [2, false],
] as const) {
  Object.assign(world, { edition, down });
  for (const { kind, query } of TARGETS) await api.get(`/api/v1/${kind}/inspect`, query);
}
const watched = { kind: "mcp", target: TARGETS[0].query.endpoint, webhookUrl: WEBHOOK_URL };
const { id, token, webhookSecret } = (await api.post("/api/v1/watches", watched)).body;
await api.post("/api/v1/agents/verify-delegation", { chain: receipts({}), register: true });

const answers: Record<string, unknown> = {};
async function keep(path: string, query: Record<string, string>, members: string[]) {
  const { status, body } = await api.get(path, query);
  if (status !== 200) throw new Error(`${path} answered ${status}: ${body.detail}`);
  answers[`${path}?${new URLSearchParams(query)}`] = Object.fromEntries(
    members.map((name) => [name, body[name]]),
  );
  return body;
}
for (const { kind, query } of TARGETS) {
  const { history } = await keep(`/api/v1/${kind}/history`, query, ["history"]);
  for (const { observationId } of history)
    await keep(`/api/v1/observations/${observationId}`, {}, ["target", "observedAt", "findings", "drift"]);
  const ends = { from: history.at(-1).observationId, to: history[0].observationId };
  await keep("/api/v1/diff", ends, ["status", "added", "removed", "changed"]);
}
const grant = { root: party(0).did, agent: party(1).did, tool: "mail:send" };
await keep("/api/v1/agents/verify-tool", grant, ["decision"]);

const { url } = api.location as { url: string };
const sql = execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", url], {
  encoding: "utf8",
});
await api.close();

// Comments, psql's own commands and session settings, which differ between versions of PostgreSQL.
const NOISE = /^(--|\\|SET |SELECT pg_catalog\.set_config|$)/;
const statements = sql.split("\n").filter((line) => !NOISE.test(line));
const facts = { madeAt: new Date(clock).toISOString(), watch: { id, token, webhookSecret }, answers };
writeFileSync(new URL(`${VERSION}.sql`, import.meta.url), `${statements.join("\n")}\n`);
writeFileSync(new URL(`${VERSION}.json`, import.meta.url), `${JSON.stringify(facts, null, 2)}\n`);
