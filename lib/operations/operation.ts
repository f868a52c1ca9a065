import type * as z from "zod";
import type { Signals } from "@/lib/badge/signals";
import type { CheckContext } from "@/lib/check/context";
import { parseInput } from "@/lib/core/parse-input";
import { Problem } from "@/lib/core/problem";
import type { Observation, TargetRef } from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import type { WorkspaceLimits } from "@/lib/store/workspaces";

/** All that an operation may use, for one request. */
export interface Context extends CheckContext {
  /** Null on the user's own machine, where nothing is stored. */
  store: Store | null;
  /** Who is asking, as the limits count them. */
  client: string;
  /** The base of permalinks, without a final slash. */
  publicUrl: string;
  cooldownSeconds: number;
  /** Absent where there are no watches. */
  watchLimits?: { minSeconds: number; perClient: number; inAll: number };
  /** Absent where there are no workspaces. */
  workspaces?: {
    /** The id of the caller's workspace, or null. It is looked up only for an operation that asks. */
    current(): Promise<string | null>;
    limits: WorkspaceLimits;
  };
  /** Told how many new bytes this client is about to store. It refuses them by throwing. */
  admitBytes?(bytes: number): Promise<void>;
  /** The risk signals in a stored observation, from a cache. Null for a failed check. */
  signalsOf?(target: TargetRef, observation: Observation): Promise<Signals | null>;
  /** Told whenever what a badge of this target shows may have changed. */
  onRecorded?(target: TargetRef): void;
}

/** One thing that a user can ask. The pages, the API, the command and the MCP endpoint all run these. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  summary: string;
  /** A `check` does real work on the caller's behalf, and counts against the limits. A `read` does not. */
  cost: "check" | "read";
  input: Input;
  output: Output;
  run(input: z.output<Input>, context: Context): Promise<z.output<Output>>;
}

export function defineOperation<Input extends z.ZodType, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

export async function runOperation<Input extends z.ZodType, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
  input: unknown,
  context: Context,
): Promise<z.output<Output>> {
  return operation.run(parseInput(operation.input, input), context);
}

export function requireStore({ store }: Context): Store {
  if (!store)
    throw new Problem("INVALID_REQUEST", "This needs a database. Ask a running Agentprint service.");
  return store;
}
