import { startApp } from "@/testing/app";
import { createPostgresDatabase, queryPostgres } from "@/testing/databases";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, getText, type Result, type Row, timed } from "../measure";

const OBSERVATIONS_EACH = 10;
const ADDRESS = "https://bench.example/";

/** Copies the one real target under new addresses. A target's rows end up far apart, as they would over time. */
async function multiply(url: string, targets: number): Promise<void> {
  const key = `encode(sha256(convert_to('mcp ${ADDRESS}' || n, 'UTF8')), 'hex')`;
  const copy = (table: string, changes: Record<string, string>, order = "n"): Promise<unknown> =>
    queryPostgres(
      url,
      "SELECT column_name AS name FROM information_schema.columns WHERE table_schema = 'public' AND table_name = $1",
      [table],
    ).then((columns) => {
      const names = columns.map(({ name }) => `"${name}"`);
      const values = columns.map(({ name }) => changes[name] ?? `"${name}"`);
      return queryPostgres(
        url,
        `INSERT INTO "${table}" (${names}) SELECT ${values} FROM "${table}", generate_series(1, ${targets - 1}) n ORDER BY ${order}`,
      );
    });
  await copy("Target", { key, address: `'${ADDRESS}' || n` });
  await copy("Document", { targetKey: key });
  await copy("Observation", { targetKey: key, id: "md5(id || n)" }, "seq, n");
  await queryPostgres(url, "VACUUM ANALYZE");
  await queryPostgres(url, "CHECKPOINT");
}

interface Populated {
  /** Times one request about a target picked at random. */
  ask(path: string, expected: string): Promise<number>;
  close(): Promise<void>;
}

async function populated(targets: number): Promise<Populated> {
  const database = await createPostgresDatabase();
  const [app, server] = await Promise.all([startApp({ DATABASE_URL: database.url }), startSdkServer()]);
  for (let count = 0; count < OBSERVATIONS_EACH; count++)
    await getText(`${app.url}/api/v1/mcp/inspect?endpoint=${server.url}`);
  await server.close();
  await multiply(database.url, targets);
  let serial = 0;
  return {
    ask(path, expected) {
      // The serial number keeps every badge out of the cache.
      const url = `${app.url}${path}?endpoint=${ADDRESS}${1 + Math.floor(Math.random() * (targets - 1))}&serial=${serial++}`;
      return timed(async () => ensure((await getText(url)).includes(expected), `"${expected}" from ${url}`));
    },
    close: () => app.stop().then(database.drop),
  };
}

const READS = [
  ["A cold badge", "/badge/mcp", "unchanged"],
  ["A history page, as JSON", "/api/v1/mcp/history", "FIRST_OBSERVATION"],
  ["A result page with its history", "/tools/mcp-check", "search_notes"],
] as const;

/** With 1,000,000 observations of 100,000 targets, against the same with 1,000. */
export const scale: Row = async ({ hasPostgres }) => {
  if (!hasPostgres) return [{ work: "Reads at 1,000,000 observations", skipped: "set TEST_DATABASE_URL" }];
  const [large, small] = [await populated(100_000), await populated(100)];
  try {
    const results: Result[] = [];
    for (const [work, path, expected] of READS) {
      const times = await alternate(
        { warmUp: 50, rounds: 301 },
        { ours: () => large.ask(path, expected), peer: () => small.ask(path, expected) },
      );
      results.push({ work: `${work}, 1,000,000 observations`, ...times, unit: "ms", atMost: 1.5 });
    }
    return results;
  } finally {
    await Promise.all([large.close(), small.close()]);
  }
};
