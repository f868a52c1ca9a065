import { quote } from "shell-quote";
import type { JsonObject } from "@/lib/json/value";
import { INVALID_PARAMS } from "@/lib/subjects/mcp/capture/reply";
import type { Reason, Refusal } from "./pinned";

/** One thing that the guard kept from the client, or one request that it kept from the server. */
export interface Withheld {
  time: string;
  /** The pin's name. */
  server: string;
  /** A tool's name, or a label such as `prompt "greet"` or `server instructions`. */
  subject: string;
  reason: Reason;
  /** The method of the request that was refused. Null when a definition was withheld. */
  method: string | null;
  /** The reason as a sentence, which quotes nothing of the server's. */
  why: string;
}

const REASONS: Record<Reason, string> = {
  new: "It is not in the pin",
  changed: "It has changed since it was pinned",
  denied: "The policy denies it",
  risky: "It has a risk signal that the pin does not",
  unlisted: "The server no longer lists it",
};

export function whyOf({ reason, detail }: Refusal): string {
  return `${REASONS[reason]}${detail ? ` (${detail})` : ""}.`;
}

/** Names the command that shows what was withheld. */
export function adviceOf({ reason }: Refusal, lockFile: string | undefined): string {
  if (lockFile === undefined) return "To see the change, compare() the pinned result with a new one.";
  const command = reason === "denied" || reason === "unlisted" ? "verify" : "review";
  return `To see why, the user can run: agentprint ${command} --lock ${quote([lockFile])}`;
}

/** The JSON-RPC error for a refused request. A model may read it, so it holds no text of the server's. */
export function refusalError(refusal: Refusal, lockFile: string | undefined): JsonObject {
  const subject = /^([\w.-]{1,128}|[a-z]+ "[\w.-]{1,128}")$/.test(refusal.subject) ? refusal.subject : "this";
  return {
    code: INVALID_PARAMS,
    message: `Agentprint's guard withheld ${subject}. ${whyOf(refusal)} ${adviceOf(refusal, lockFile)}`,
    data: { withheld: refusal.reason },
  };
}
