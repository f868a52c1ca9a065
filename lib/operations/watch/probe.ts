import { remoteInput } from "@/lib/check/input";
import { type AnyResult, needsLogin } from "@/lib/check/provenance";
import { Problem } from "@/lib/core/problem";
import type { Login } from "@/lib/login/login";
import type { TargetRef } from "@/lib/store/observation";
import { loadSubject } from "@/lib/subjects";
import type { Credential } from "@/lib/workspace/credential";
import { checkInWorkspace, inspect } from "../inspect";
import { targetLinks } from "../links";
import { loginInput } from "../login/input";
import { refreshWatchLogin } from "../login/refresh";
import { type Context, requireStore } from "../operation";
import { storedResult } from "../results";

/** What one check of a watched target found. */
export type Probe = { url: string; headline: string } & (
  | { comparable: true; observationId: string }
  | { comparable: false; observationId: string | null; reason: string; needsLogin: boolean }
);

/** Checks a watched target, and stores the observation. With `watchId`, that watch's login is refreshed as needed. */
export async function probe(
  target: TargetRef,
  credential: Credential,
  context: Context,
  watchId?: string,
): Promise<Probe> {
  const result = await currentResult(target, credential, context, watchId);
  const { observationId = null, headline, drift, links } = result;
  const url = links?.permalink ?? targetLinks(context.publicUrl, target).page;
  if (observationId && drift.status !== "NOT_COMPARABLE")
    return { comparable: true, observationId, url, headline };
  const reason = drift.reason ?? headline;
  return { comparable: false, observationId, url, headline, reason, needsLogin: needsLogin(result) };
}

async function currentResult(
  target: TargetRef,
  credential: Credential,
  context: Context,
  watchId: string | undefined,
): Promise<AnyResult> {
  const subject = await loadSubject(target.kind);
  const { private: own } = target;
  if (!own) return inspect(subject, target.address, { ...context, cooldownSeconds: 0 }, { mustStore: true });
  if (own.selfReported) {
    // The service never runs a command, so the newest state that it can know is the last one published.
    const latest = await requireStore(context).history.latest(target);
    if (!latest) throw new Problem("NOT_FOUND", "Nothing is published under that name.");
    return storedResult(latest.id, context);
  }
  const { url = target.address, headers, login } = credential;
  const remote = subject.parseTarget(url);
  const renew = watchId ? (stale: Login) => refreshWatchLogin(watchId, stale, context) : undefined;
  const input = login ? loginInput(remote, login, renew) : remoteInput(subject, remote, headers);
  return checkInWorkspace(subject, input, { ...target, private: own }, context, true);
}
