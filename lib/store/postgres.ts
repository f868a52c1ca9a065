import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Database, IN_UTC, type Rows, type Sql } from "./database";
import { RefusedWrites } from "./disk-space";
import { PrismaClient } from "./generated/client";

const CONNECT_MS = 5000;
const QUERY_MS = 10_000;

const CERTIFICATE_REMEDY =
  "Unlike psql, sslmode=require verifies the server's certificate here. Add sslrootcert=/path/to/ca.pem to DATABASE_URL with your provider's CA certificate, and use the host name that the certificate lists. To encrypt without verifying, use sslmode=no-verify.";

export function openPostgres(connectionString: string): Database {
  const connection = { connectionString, connectionTimeoutMillis: CONNECT_MS, keepAlive: true };
  const pool = openPool(connection, 10);
  const pings = openPool(connection, 1);
  const refused = new RefusedWrites();
  pool.on("connect", (client) =>
    (client as pg.Client).connection.on("errorMessage", (error: pg.DatabaseError) => refused.note(error)),
  );
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  return {
    prisma,
    embedded: false,
    ...sqlOn(pool),
    async transaction(work) {
      const client = new pg.Client(connection).on("error", () => {});
      await client.connect().catch(explainCertificate);
      try {
        await client.query("BEGIN");
        const result = await work(sqlOn(client));
        await client.query("COMMIT");
        return result;
      } finally {
        await client.end();
      }
    },
    async ping() {
      await pings.query("SELECT 1");
      refused.assertNoneRecently();
    },
    checkpoint: async () => {},
    vacuum: async () => {},
    async close() {
      await prisma.$disconnect();
      await Promise.all([pool.end(), pings.end()]);
    },
  };
}

function explainCertificate(error: NodeJS.ErrnoException): never {
  if (!/CERT|UNABLE_TO_(GET|VERIFY)/.test(error.code ?? "")) throw error;
  throw new Error(`PostgreSQL's certificate was refused: ${error.message}. ${CERTIFICATE_REMEDY}`, {
    cause: error,
  });
}

function openPool(connection: pg.ClientConfig, max: number): pg.Pool {
  const pool = new pg.Pool({
    ...connection,
    max,
    query_timeout: QUERY_MS,
    onConnect: (client) => client.query(IN_UTC),
  });
  // A broken connection fails its own query and leaves the pool; with no listener, the event would end the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

function sqlOn(client: pg.Pool | pg.Client): Sql {
  return {
    async query(text, values) {
      const results: Rows[] = [await client.query(text, values)].flat();
      return results.findLast(({ rows }) => rows.length > 0) ?? { rows: [] };
    },
  };
}
