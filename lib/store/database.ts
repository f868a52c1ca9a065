import type { PrismaClient } from "./generated/client";

/** For each connection: Prisma writes and reads times without their offset. */
export const IN_UTC = "SET TIME ZONE 'UTC'";

export interface Rows {
  rows: Record<string, unknown>[];
}

export interface Sql {
  /** With no values, the text may hold several statements. */
  query(text: string, values?: unknown[]): Promise<Rows>;
}

/** PostgreSQL or embedded PGlite, behind one interface. */
export interface Database extends Sql {
  prisma: PrismaClient;
  embedded: boolean;
  /** Plain SQL in one transaction, with no time limit: for migrations. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Resolves once the database answers, without queueing behind other work for a connection. A full disk rejects. */
  ping(): Promise<unknown>;
  /** Trims the write-ahead log if it has grown. A PostgreSQL server does this and `vacuum` by itself. */
  checkpoint(): Promise<void>;
  /** Frees the space of deleted rows. `exclusive` allows slow, thorough work, for when no request is served. */
  vacuum(options?: { exclusive?: boolean }): Promise<void>;
  close(): Promise<void>;
}

/** `dataDir: null` keeps an embedded database in memory. */
export type DatabaseLocation = { url: string } | { dataDir: string | null };

/** Each driver loads only when it is used: PGlite alone costs over a second and 200 MB. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  return "url" in location
    ? (await import("./postgres")).openPostgres(location.url)
    : (await import("./pglite")).openPglite(location.dataDir);
}
