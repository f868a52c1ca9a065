import type PgBoss from "pg-boss";
import type { Database } from "./database";

export type Queue = "watch" | "delivery";
const QUEUES: Queue[] = ["watch", "delivery"];
const BATCH_SIZE = 16;
const SETUP_LOCK = 72707372;

/** A row that has work to do. A job only wakes a worker: the row's `turn` decides whether it may act. */
export interface Due {
  id: string;
  turn: number;
}

/** pg-boss, which shares out scheduled work among the replicas. It starts on first use. */
export class Jobs {
  private starting: Promise<PgBoss> | undefined;

  constructor(private readonly database: Database) {}

  async schedule(queue: Queue, { id, turn }: Due, at: Date): Promise<void> {
    await (await this.boss()).send(queue, { id, turn }, { startAfter: at, singletonKey: `${id} ${turn}` });
  }

  async work(queue: Queue, handle: (batch: Due[]) => Promise<void>): Promise<void> {
    const options = { batchSize: BATCH_SIZE, pollingIntervalSeconds: 1 };
    await (await this.boss()).work<Due>(queue, options, (jobs) => handle(jobs.map(({ data }) => data)));
  }

  async stop(): Promise<void> {
    const boss = await this.starting?.catch(() => undefined);
    await boss?.stop({ graceful: true, close: false, timeout: 5000 });
  }

  private boss(): Promise<PgBoss> {
    this.starting ??= this.start().catch((error: unknown) => {
      this.starting = undefined;
      throw error;
    });
    return this.starting;
  }

  private async start(): Promise<PgBoss> {
    const { default: Boss } = await import("pg-boss");
    const db = { executeSql: (text: string, values: unknown[]) => this.database.query(text, values) };
    const boss = new Boss({ db, schedule: false, archiveCompletedAfterSeconds: 600, deleteAfterHours: 1 });
    // Its polling fails while the database is away and resumes by itself. The scheduler logs the outage.
    boss.on("error", () => {});
    await this.alone(async () => {
      await boss.start();
      // "short" keeps one waiting job for each key, so finding overdue work twice queues it once.
      for (const name of QUEUES) await boss.createQueue(name, { name, policy: "short", retryLimit: 0 });
    });
    return boss;
  }

  /** Making a queue alters tables, which can deadlock when replicas start together. */
  private alone(work: () => Promise<void>): Promise<void> {
    if (this.database.embedded) return work();
    return this.database.transaction(async (sql) => {
      await sql.query(`SELECT pg_advisory_xact_lock(${SETUP_LOCK})`);
      await work();
    });
  }
}
