import { cookies } from "next/headers";
import { call, currentCaller, publicUrl } from "@/app/service";
import type { ProblemDetails } from "@/lib/core/problem";
import { workspaceCookie } from "@/lib/workspace/key";

/** Only an action or a route handler can set a cookie. Null closes the workspace in this browser. */
export async function setWorkspaceCookie(key: string | null): Promise<void> {
  const cookie = workspaceCookie(publicUrl());
  (await cookies()).set(key === null ? { ...cookie, value: "", maxAge: 0 } : { ...cookie, value: key });
}

/** Makes a workspace unless this browser has one open. Resolves to what prevented that, or to null. */
export async function ensureWorkspace(): Promise<ProblemDetails | null> {
  const open = await call("getWorkspaceWatches", {});
  if (open.ok) return null;
  // The cookie may be the only copy of a key, so an outage must not replace it.
  if (open.problem.code !== "UNAUTHORIZED") return open.problem;
  const made = await call("createWorkspace", { showLater: true });
  if (!made.ok) return made.problem;
  await setWorkspaceCookie(made.value.key);
  return null;
}

/** The key in this browser's cookie, the first time that it is asked for. */
export async function unshownKey(): Promise<string | null> {
  const { cookieKey } = await currentCaller();
  if (!cookieKey) return null;
  const first = await call("markKeyShown", {});
  return first.ok && first.value ? cookieKey : null;
}
