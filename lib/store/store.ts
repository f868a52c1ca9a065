import { Chains } from "./chains";
import { type Database, type DatabaseLocation, openDatabase } from "./database";
import { History } from "./history";
import { migrate } from "./migrate";
import { createQuota, type Quota, type QuotaOptions } from "./quota";
import { failingAsProblem } from "./unavailable";

export interface Store {
  history: History;
  chains: Chains;
  quota(options: QuotaOptions): Quota;
  ping(): Promise<void>;
  /** The migrations that opening it applied. */
  migrated: string[];
  database: Database;
}

export async function openStore(location: DatabaseLocation): Promise<Store> {
  const database = await openDatabase(location);
  const migrated = await migrate(database).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  const { ping } = failingAsProblem({ ping: async () => void (await database.query("SELECT 1")) });
  return {
    history: failingAsProblem(new History(database.prisma)),
    chains: failingAsProblem(new Chains(database.prisma)),
    quota: (options) => createQuota(database, options),
    ping,
    migrated,
    database,
  };
}
