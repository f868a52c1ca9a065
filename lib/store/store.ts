import { Chains } from "./chains";
import { type ClientId, loadClientId } from "./client-id";
import { type Database, type DatabaseLocation, openDatabase } from "./database";
import { Deliveries } from "./deliveries";
import { History } from "./history";
import { Jobs } from "./jobs";
import { Logins } from "./logins";
import { migrate } from "./migrate";
import { createQuota, type Quota, type QuotaOptions } from "./quota";
import { Retention } from "./retention";
import { loadSecretKey, type SecretKey, type SecretKeySettings } from "./secret-key";
import { failingAsProblem } from "./unavailable";
import { WatchSecrets } from "./watch-secrets";
import { Watches } from "./watches";
import { Workspaces } from "./workspaces";

export interface Store {
  history: History;
  chains: Chains;
  workspaces: Workspaces;
  watches: Watches;
  watchSecrets: WatchSecrets;
  logins: Logins;
  deliveries: Deliveries;
  retention: Retention;
  jobs: Jobs;
  /** Null on PostgreSQL without AGENTPRINT_SECRET_KEY. */
  secretKey: SecretKey | null;
  clientId: ClientId;
  quota(options: QuotaOptions): Quota;
  ping(): Promise<void>;
  /** The migrations that opening it applied. */
  migrated: string[];
  database: Database;
  close(): Promise<void>;
}

export async function openStore(location: DatabaseLocation, secrets: SecretKeySettings = {}): Promise<Store> {
  const database = await openDatabase(location);
  const migrated = await migrate(database).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  const secretKey = loadSecretKey(location, secrets);
  const watchSecrets = new WatchSecrets(secretKey);
  await watchSecrets.encryptStored(database.prisma);
  const { ping } = failingAsProblem({ ping: async () => void (await database.ping()) });
  const jobs = failingAsProblem(new Jobs(database));
  return {
    history: failingAsProblem(new History(database.prisma)),
    chains: failingAsProblem(new Chains(database.prisma)),
    workspaces: failingAsProblem(new Workspaces(database.prisma)),
    watches: failingAsProblem(new Watches(database.prisma, watchSecrets)),
    watchSecrets,
    logins: failingAsProblem(new Logins(database.prisma, watchSecrets)),
    deliveries: failingAsProblem(new Deliveries(database.prisma)),
    retention: failingAsProblem(new Retention(database.prisma)),
    jobs,
    secretKey,
    clientId: await loadClientId(database, secretKey),
    quota: (options) => createQuota(database, options),
    ping,
    migrated,
    database,
    async close() {
      await jobs.stop();
      await database.close();
    },
  };
}
