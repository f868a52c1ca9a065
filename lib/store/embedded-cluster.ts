import { PGlite, type PGliteOptions, type Transaction, types } from "@electric-sql/pglite";
import { describeBytes } from "@/lib/core/limits";
import { IN_UTC } from "./database";
import { diskFullError, RESERVED_BYTES, RefusedWrites, spareBytes } from "./disk-space";
import { DurableFs } from "./durable-fs";

/** `-F` turns fsync off, and PGlite's `fdatasync` does nothing. The log is held to two segments. */
const DURABLE_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["wal_sync_method=fsync", "min_wal_size=32MB", "max_wal_size=32MB"].flatMap((one) => ["-c", one]),
];
const RESTART_EVERY_MS = 2000;
/** Reading and deleting go on while the disk is full, so that retention and `forget` can free it. */
const ADDS_DATA = /\bINSERT INTO\b|^\s*UPDATE\b/i;

/** A PANIC ends a real server. PGlite would carry on with its memory in disorder, so this refuses to. */
class Instance extends PGlite {
  panic: Error | undefined;
  readonly refused = new RefusedWrites();

  override execProtocol(...args: Parameters<PGlite["execProtocol"]>): ReturnType<PGlite["execProtocol"]> {
    return this.untilPanic(() => super.execProtocol(...args));
  }

  override execProtocolStream(
    ...args: Parameters<PGlite["execProtocolStream"]>
  ): ReturnType<PGlite["execProtocolStream"]> {
    return this.untilPanic(() => super.execProtocolStream(...args));
  }

  private async untilPanic<T>(work: () => Promise<T>): Promise<T> {
    if (this.panic) throw this.panic;
    try {
      return await work();
    } catch (error) {
      this.refused.note(error as Error);
      if ((error as { severity?: string }).severity === "PANIC") this.panic = error as Error;
      throw error;
    }
  }
}

/**
 * PGlite as a server would behave: commits reach the disk, a nearly full disk refuses new data, and after a
 * crash it recovers from its log. A null folder keeps it in memory.
 */
export class EmbeddedCluster {
  private restart: { at: number; done: Promise<void> } | undefined;

  private constructor(
    private readonly folder: string | null,
    private instance: Instance,
  ) {}

  static async open(folder: string | null): Promise<EmbeddedCluster> {
    return new EmbeddedCluster(folder, await start(folder));
  }

  async query(...args: Parameters<PGlite["query"]>): ReturnType<PGlite["query"]> {
    this.admit(args[0]);
    return (await this.running()).query(...args);
  }

  async transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return (await this.running()).transaction((transaction) => {
      const query: Transaction["query"] = async (text, ...rest) => {
        this.admit(text);
        return transaction.query(text, ...rest);
      };
      return work(Object.assign(Object.create(transaction), { query }));
    });
  }

  spareBytes(): number {
    return this.folder === null ? Infinity : spareBytes(this.folder);
  }

  async ping(): Promise<void> {
    this.assertSpace();
    await this.query("SELECT 1");
    this.instance.refused.assertNoneRecently();
  }

  private assertSpace(): void {
    if (this.spareBytes() < 0)
      throw diskFullError(`the data folder's disk has less than ${describeBytes(RESERVED_BYTES)} free.`);
  }

  async close(): Promise<void> {
    await this.restart?.done.catch(() => {});
    if (!this.instance.panic) await this.instance.close();
  }

  private admit(sql: string): void {
    if (ADDS_DATA.test(sql)) this.assertSpace();
  }

  private async running(): Promise<Instance> {
    if (!this.instance.panic) return this.instance;
    this.assertSpace();
    if (!this.restart || Date.now() - this.restart.at > RESTART_EVERY_MS) {
      // Two instances on one folder would destroy it, so no second attempt starts until this one has ended.
      const restart = { at: Infinity, done: this.recover() };
      restart.done = restart.done.finally(() => {
        restart.at = Date.now();
      });
      this.restart = restart;
    }
    await this.restart.done;
    return this.instance;
  }

  private async recover(): Promise<void> {
    await this.instance.fs?.closeFs();
    this.instance = await start(this.folder);
  }
}

async function start(folder: string | null): Promise<Instance> {
  const storage: PGliteOptions =
    folder === null ? {} : { fs: new DurableFs(folder), startParams: DURABLE_PARAMS };
  const instance = new Instance({
    ...storage,
    // PGlite's own makes a string of each byte, which holds the event loop for seconds over a large report.
    serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}` },
  });
  await instance.waitReady;
  await instance.exec(IN_UTC);
  return instance;
}
