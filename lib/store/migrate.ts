import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { sha256Hex } from "@/lib/json/digest";
import type { Database } from "./database";

export const MIGRATIONS_DIR: string = path.join(PACKAGE_ROOT, "prisma", "migrations");

/** The lock and the table are Prisma's own, so `prisma migrate` agrees with what is applied here. */
const PRISMA_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

export function readMigrations(): { name: string; script: string }[] {
  const folders = readdirSync(MIGRATIONS_DIR, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map(({ name }) => name)
    .sort()
    .map((name) => ({
      name,
      script: readFileSync(path.join(MIGRATIONS_DIR, name, "migration.sql"), "utf8"),
    }));
}

/** Applies the pending migrations, all or none, and returns their names. Replicas may call it together. */
export function migrate(database: Database): Promise<string[]> {
  return database.transaction(async (sql) => {
    await sql.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
    await sql.query(HISTORY_TABLE);
    const { rows } = await sql.query(
      `SELECT migration_name FROM "_prisma_migrations" WHERE finished_at IS NOT NULL`,
    );
    const known = readMigrations();
    const unknown = rows.find((row) => !known.some(({ name }) => name === row.migration_name));
    if (unknown) {
      throw new Error(
        `A newer release has migrated it (${unknown.migration_name}). Run that release, or restore a backup.`,
      );
    }
    const pending = known.filter(({ name }) => !rows.some((row) => row.migration_name === name));
    for (const { name, script } of pending) {
      await sql.query(script);
      await sql.query(
        `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), sha256Hex(script), name],
      );
    }
    return pending.map(({ name }) => name);
  });
}
