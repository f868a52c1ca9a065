import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";
import type { Look } from "@/components/ui/tone";
import type { WatchState, WatchSummary } from "@/lib/operations/watch/view";
import type { CredentialKind } from "@/lib/workspace/credential";

export const WATCH_LOOKS: Record<WatchState, Look> = {
  WATCHING: { tone: "pass", word: "Watching" },
  PAUSED: { tone: "neutral", word: "Paused" },
  NEEDS_LOGIN: { tone: "fail", word: "Needs a login" },
  NEVER_READ: { tone: "warn", word: "Sees nothing yet" },
  FAILING: { tone: "warn", word: "Cannot compare" },
};

const CREDENTIAL_WORDS: Record<CredentialKind, string> = {
  login: "An OAuth login",
  headers: "A header",
  url: "A key in the URL",
};

export function WatchMark({ state }: { state: WatchState }): ReactNode {
  return <Mark {...WATCH_LOOKS[state]} />;
}

/** Null when the watch keeps none. */
export function describeCredential({ credential, state, login }: WatchSummary): string | null {
  if (credential === null) return null;
  const kind = CREDENTIAL_WORDS[credential];
  if (state === "NEEDS_LOGIN") return `${kind}, no longer accepted`;
  return `${kind}, kept encrypted${login?.refreshes === false ? ". Its issuer gave no refresh token, so it will expire" : ""}`;
}
