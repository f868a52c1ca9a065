import type { Visit } from "@/lib/subjects/subject";
import type { Task } from "./steps";

/** All that one check may use. */
export interface CheckContext
  extends Pick<Visit, "net" | "now" | "signal" | "progress" | "idprovaRegistry" | "timeoutMs"> {
  /** Inspects a target that the checked one points to. By default that check has no baseline. */
  follow?: Visit["follow"];
  /** Absent where the process serves one caller, and all work is done on the main thread. */
  load?: Load;
}

/** How a server keeps one large check from holding up the rest. */
export interface Load {
  /** Told of bytes that are about to be brought into memory. It refuses them by throwing. */
  hold(bytes: number): void;
  /** Awaited before synchronous work on this many bytes. */
  pace(bytes: number): Promise<void>;
  /** Does the task on a worker thread or, if it is small, by calling `here`. */
  compute(task: Task, here: () => unknown): Promise<unknown>;
}
