import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import type { Login } from "@/lib/login/login";
import type { Credential } from "@/lib/workspace/credential";
import { type Context, requireStore } from "../operation";

/** Longer than a token request can take, with time to store its answer. */
const LEASE_MS = 2 * LIMITS.checkMs;
const POLL_MS = 200;
const SAVE_RETRY_SECONDS = [1, 2, 4, 8];

/**
 * The successor of a watch's `stale` login. One caller among all replicas asks the issuer, and the others
 * wait for its answer: many issuers revoke a login whose refresh token is used twice.
 */
export async function refreshWatchLogin(id: string, stale: Login, context: Context): Promise<Login> {
  const { logins, watchSecrets } = requireStore(context);
  const { refresh } = await import("@/lib/login/tokens");
  while (!context.signal.aborted) {
    const now = context.now();
    const leaseEnd = new Date(now.getTime() + LEASE_MS);
    const claimed = await logins.claimRefresh(id, now, leaseEnd);
    if (!claimed) {
      await sleep(POLL_MS);
      continue;
    }
    let renewed: Credential | undefined;
    try {
      const credential = watchSecrets.credentialOf({ id, ...claimed });
      const { login = stale } = credential;
      if (!credential.login || login.accessToken !== stale.accessToken) return login;
      const fresh = await refresh(login, context.net);
      renewed = { ...credential, login: fresh };
      return fresh;
    } finally {
      await persistently(() => logins.endRefresh(id, leaseEnd, renewed));
    }
  }
  throw new Problem("CAPACITY_EXHAUSTED", "Another check is still refreshing this watch's login.");
}

/** The old refresh token is spent, so a brief outage of the database must not lose the new one. */
async function persistently(save: () => Promise<void>): Promise<void> {
  for (const seconds of SAVE_RETRY_SECONDS) {
    try {
      return await save();
    } catch {
      await sleep(seconds * 1000);
    }
  }
  return save();
}
