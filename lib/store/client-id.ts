import { randomBytes } from "node:crypto";
import { sha256Hex } from "@/lib/json/digest";
import type { Database } from "./database";
import { SecretKey } from "./secret-key";

/** A migration put this before each plain SHA-256 of an address that an earlier release stored. */
const UNKEYED = "unkeyed:";
const TABLES_WITH_CLIENTS = ["Watch", "RegisteredChain"];
/** 24 bits: about 256 IPv4 addresses share each id, yet two active clients seldom do. */
const SHORT_ID_LENGTH = 6;

/** Turns a client's address into the id that limits count by. Only the id goes on to the database. */
export type ClientId = (address: string) => string;

/**
 * There are few enough addresses to hash them all, so the id is a keyed hash. Without a secret key, replicas
 * share a salt through the database. Whoever reads that can still try every address, so the id is cut short.
 */
export async function loadClientId(database: Database, secretKey: SecretKey | null): Promise<ClientId> {
  const key = secretKey ?? new SecretKey(await sharedSalt(database));
  const idOf = (plainHash: string): string =>
    key.hash("client", plainHash).slice(0, secretKey ? undefined : SHORT_ID_LENGTH);
  for (const table of TABLES_WITH_CLIENTS) await replaceUnkeyed(database, table, idOf);
  return (address) => idOf(sha256Hex(address));
}

async function sharedSalt(database: Database): Promise<string> {
  const { rows } = await database.query(
    `INSERT INTO "Salt" VALUES ('client', $1) ON CONFLICT (name) DO UPDATE SET value = "Salt".value RETURNING value`,
    [randomBytes(32).toString("hex")],
  );
  return String(rows[0]?.value);
}

/** Each client's old rows still count towards its caps. */
async function replaceUnkeyed(
  database: Database,
  table: string,
  idOf: (hash: string) => string,
): Promise<void> {
  const { rows } = await database.query(
    `SELECT DISTINCT "clientKey" FROM "${table}" WHERE "clientKey" LIKE '${UNKEYED}%'`,
  );
  if (rows.length === 0) return;
  const old = rows.map(({ clientKey }) => String(clientKey));
  await database.query(
    `UPDATE "${table}" SET "clientKey" = keyed FROM unnest($1::text[], $2::text[]) AS keys(old, keyed)
     WHERE "clientKey" = old`,
    [old, old.map((marked) => sha256Hex(idOf(marked.slice(UNKEYED.length))))],
  );
}
