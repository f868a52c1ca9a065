import { cookies, headers } from "next/headers";
import { asProblem, type ProblemDetails } from "@/lib/core/problem";
import type { InputOf, OperationName, OutputOf } from "@/lib/operations";
import { type Caller, callerOf, publishedService } from "@/lib/server/bridge";
import { workspaceCookie } from "@/lib/workspace/key";

export type Answer<T> = { ok: true; value: T } | { ok: false; problem: ProblemDetails };

/** Who sent the current request. Read it before work that outlives the request's scope, such as a stream. */
export async function currentCaller(): Promise<Caller> {
  const cookieKey = (await cookies()).get(workspaceCookie(publicUrl()).name)?.value;
  return { ...callerOf(await headers()), cookieKey };
}

/** The visitor without their workspace, for a private check that must be stored nowhere. */
export async function anonymousCaller(): Promise<Caller> {
  return { ...(await currentCaller()), cookieKey: undefined };
}

/** Runs an operation for the current visitor, under the same limits as the API. */
export async function call<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  { progress, caller }: { progress?(stage: string): void; caller?: Caller } = {},
): Promise<Answer<OutputOf<Name>>> {
  const asker = caller ?? (await currentCaller());
  try {
    return { ok: true, value: await publishedService().call(name, input, { ...asker, progress }) };
  } catch (error) {
    return { ok: false, problem: asProblem(error).details() };
  }
}

/** The base of permalinks and snippets, without a final slash. Never taken from the Host header. */
export function publicUrl(): string {
  return publishedService().publicUrl;
}

export function minWatchSeconds(): number {
  return publishedService().minWatchSeconds;
}
