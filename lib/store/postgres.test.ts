import { expect, test } from "vitest";
import { createDatabase, hasPostgres } from "@/testing/databases";
import { openStore } from "./store";

test.runIf(hasPostgres)(
  "a write that PostgreSQL refuses for lack of space fails the health check",
  async () => {
    const { location, drop } = await createDatabase("postgres");
    const store = await openStore(location);
    try {
      await store.database.query(`
      CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
      CREATE TRIGGER refuse BEFORE DELETE ON "RegisteredChain" EXECUTE FUNCTION refuse()`);
      await store.ping();
      await expect(store.chains.clearExpired(new Date())).rejects.toThrow("disk is full");
      await expect(store.ping()).rejects.toThrow("disk is full");
    } finally {
      await store.close();
      await drop();
    }
  },
);
