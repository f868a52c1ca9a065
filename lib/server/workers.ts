import { Piscina } from "piscina";
import type { Task } from "@/lib/check/steps";
import { Problem } from "@/lib/core/problem";
import { busy } from "./busy";
import type { WorkerAnswer } from "./worker";

const KIB = 1024;
const INLINE_BYTES = 128 * KIB;
const LARGE_BYTES = 1024 * KIB;
/** Inline tasks get a third of the event loop, in bursts of about this long. The rest go to a thread. */
const INLINE_BURST_MS = 200;
const IDLE_MS = 120_000;

/** A thread for each class of size, so that no task waits behind one that is far larger. */
const LANES = [
  { upToBytes: INLINE_BYTES, heapMib: 512, maxTasks: 512 },
  { upToBytes: LARGE_BYTES, heapMib: 512, maxTasks: 128 },
  { upToBytes: Number.POSITIVE_INFINITY, heapMib: 1024, maxTasks: 8 },
];

/** Keeps analysis and comparison off the event loop. A thread starts on first use and ends when it is idle. */
export class Workers {
  private readonly lanes: { upToBytes: number; maxTasks: number; tasks: number; pool: Piscina }[];
  private inlineDebtUntil = 0;

  /** `filename` is the built form of worker.ts. */
  constructor(filename: string) {
    this.lanes = LANES.map(({ heapMib, ...lane }) => {
      const resourceLimits = { maxOldGenerationSizeMb: heapMib };
      const pool = new Piscina({
        filename,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: IDLE_MS,
        resourceLimits,
      });
      // A thread that dies fails its own task, and the pool starts another.
      pool.on("error", () => {});
      return { ...lane, tasks: 0, pool };
    });
  }

  get tasksUnderWay(): number {
    return this.lanes.reduce((sum, { tasks }) => sum + tasks, 0);
  }

  /** A task that is still waiting or running after `limitMs` is ended. */
  async compute(task: Task, here: () => unknown, limitMs: number): Promise<unknown> {
    const size = sizeOf(task.input);
    if (size <= INLINE_BYTES && this.inlineDebtUntil < performance.now() + 2 * INLINE_BURST_MS)
      return this.inline(here);
    const lane = this.lanes.find(({ upToBytes }) => size <= upToBytes);
    if (!lane || lane.tasks >= lane.maxTasks) throw busy("Too many large inputs are being analysed.");
    const waited = lane.tasks++ > 0;
    const signal = AbortSignal.timeout(Math.ceil(limitMs));
    try {
      const answer: WorkerAnswer = await lane.pool.run(task, { signal });
      if ("code" in answer) throw new Problem(answer.code, answer.detail);
      return answer.output;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") throw tooCostly("memory");
      if (!signal.aborted) throw error;
      throw waited ? busy("Other large inputs were being analysed.") : tooCostly("time");
    } finally {
      lane.tasks--;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.lanes.map(({ pool }) => pool.destroy()));
  }

  private inline(here: () => unknown): unknown {
    const start = performance.now();
    try {
      return here();
    } finally {
      this.inlineDebtUntil = Math.max(this.inlineDebtUntil, start) + 3 * (performance.now() - start);
    }
  }
}

function tooCostly(resource: string): Problem {
  return new Problem("PAYLOAD_TOO_LARGE", `Analysing this takes more ${resource} than one check may use.`);
}

/** Roughly the length of a value's JSON. Counting stops once it is known to be large. */
function sizeOf(input: unknown): number {
  const pending = [input];
  let size = 0;
  while (pending.length > 0 && size <= LARGE_BYTES) {
    const value = pending.pop();
    if (typeof value === "string" || value instanceof Uint8Array) size += value.length;
    else if (typeof value === "object" && value !== null) {
      for (const name in value) {
        size += name.length + 2;
        if (size > LARGE_BYTES) break;
        pending.push((value as Record<string, unknown>)[name]);
      }
    }
  }
  return size;
}
