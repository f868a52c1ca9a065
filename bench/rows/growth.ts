import { startApp } from "@/testing/app";
import { createPostgresDatabase, queryPostgres } from "@/testing/databases";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { ensure, type Row } from "../measure";

const WORK = "Database growth for each unchanged re-check";
const CHECKS = 500;
const BUDGET_BYTES = 2000;

/** The whole database's files, with indexes and dead rows, against the allowance. */
export const growth: Row = async ({ tools, hasPostgres }) => {
  if (!hasPostgres) return [{ work: WORK, skipped: "set TEST_DATABASE_URL" }];
  const database = await createPostgresDatabase();
  const app = await startApp({ DATABASE_URL: database.url });
  const server = await startSdkServer({ mode: "SESSION", tools: tools.slice(0, 50) });
  const size = async (): Promise<number> =>
    Number(
      (await queryPostgres(database.url, "SELECT pg_database_size(current_database()) AS bytes"))[0].bytes,
    );
  try {
    await app.check(server.url);
    const before = await size();
    for (let count = 0; count < CHECKS; count++) {
      const { body } = await app.check(server.url);
      ensure(body.drift.status === "UNCHANGED" && body.observationId, "a stored UNCHANGED");
    }
    return [
      { work: WORK, ours: ((await size()) - before) / CHECKS, peer: BUDGET_BYTES, unit: "bytes", atMost: 1 },
    ];
  } finally {
    await Promise.all([app.stop().then(database.drop), server.close()]);
  }
};
