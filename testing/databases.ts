import { randomBytes } from "node:crypto";
import pg from "pg";
import { type DatabaseLocation, openDatabase } from "@/lib/store/database";
import { scratchFolder } from "./app";

const adminUrl = process.env.TEST_DATABASE_URL;

export const hasPostgres = Boolean(adminUrl);

/** The databases that this run can test on. */
export const DATABASE_KINDS = hasPostgres ? (["pglite", "postgres"] as const) : (["pglite"] as const);

export async function queryPostgres(url: string | undefined, text: string, values?: unknown[]) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database on the server that TEST_DATABASE_URL names. */
export async function createPostgresDatabase() {
  const name = `agentprint_test_${randomBytes(6).toString("hex")}`;
  await queryPostgres(adminUrl, `CREATE DATABASE ${name}`);
  const url = new URL(adminUrl ?? "");
  url.pathname = `/${name}`;
  return {
    url: url.href,
    drop: async () => void (await queryPostgres(adminUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

/** A new database, which starts with the SQL of `dump` if that is given. */
export async function createDatabase(kind: "pglite" | "postgres", dump?: string) {
  const created = await createEmpty(kind, dump !== undefined);
  if (dump !== undefined) {
    const database = await openDatabase(created.location);
    await database.query(dump).finally(database.close);
  }
  return created;
}

async function createEmpty(
  kind: "pglite" | "postgres",
  lasting: boolean,
): Promise<{ location: DatabaseLocation; drop(): Promise<void> }> {
  if (kind === "postgres") {
    const { url, drop } = await createPostgresDatabase();
    return { location: { url }, drop };
  }
  const scratch = lasting ? scratchFolder() : null;
  return { location: { dataDir: scratch?.folder ?? null }, drop: async () => scratch?.remove() };
}
