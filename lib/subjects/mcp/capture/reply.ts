import { isProblem, type Problem } from "@/lib/core/problem";
import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { Json, JsonObject } from "@/lib/json/value";
import type { NetFault, NetProblem } from "@/lib/net/problem";
import type { Tls } from "@/lib/net/types";

export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;

export interface HttpFacts {
  status: number;
  /** Where the redirects, if any, ended. */
  url: string;
  tls: Tls | null;
  mediaType: string;
  challenge: string | null;
  retryAfter: string | null;
}

interface Circumstances {
  http?: HttpFacts;
  /** They travel with the reply, so that one fetched on a wrong guess leaves no mark on the result. */
  findings?: Finding[];
  sessionLost?: boolean;
}

export interface ResultReply extends Circumstances {
  kind: "result";
  result: Json;
  /** The whole JSON-RPC response, exactly as sent. */
  text: string;
  /** Points at a member that lets two clients read different answers, such as one that came twice. */
  ambiguousAt: string | null;
}

export type Reply =
  | ResultReply
  | (Circumstances & { kind: "error"; code: number; message: string; data: Json | undefined })
  /** An answer that holds no JSON-RPC response. `message` is the start of its body. */
  | (Circumstances & { kind: "other"; message: string })
  | (Circumstances & { kind: "failed"; problem: Problem });

/** One conversation with a server, over any transport. Whatever the server does, the outcome is a `Reply`. */
export interface Channel {
  request(method: string, params?: JsonObject): Promise<Reply>;
  notify(method: string): Promise<Reply>;
  /** Tells a transport that labels its messages which version the handshake settled on. */
  agree?(version: string): void;
}

export function failed(error: unknown): Reply {
  if (!isProblem(error)) throw error;
  return { kind: "failed", problem: error };
}

export function faultOf(reply: Reply): NetFault | undefined {
  return reply.kind === "failed" ? (reply.problem as Partial<NetProblem>).fault : undefined;
}

export function messageOf(reply: Reply): string {
  return reply.kind === "error" || reply.kind === "other" ? clip(reply.message, 300) : "";
}

/** Whether a message that expects no response was taken. */
export function wasAccepted(reply: Reply): boolean {
  return reply.kind !== "failed" && (reply.http?.status ?? 200) < 300;
}

const LOGIN_WORDS =
  /\bunauthori[sz]ed\b|\bunauthenticated\b|\bnot authenticated\b|\b(authentication|authorization|login|api[ _-]?key|token) (is )?(required|failed|missing|expired)\b|\b(invalid|missing|expired) (api[ _-]?key|credentials|((access|auth|bearer) )?token|authorization)\b|\b(please|must) (log|sign) ?in\b/i;
/** Paging and parsing have tokens of their own. */
const OTHER_TOKENS = /cursor|(page|paging|pagination|continuation)[ _-]?token|\bat (position|line)\b/i;

export function asksForLogin(reply: Reply): boolean {
  if (reply.http?.status === 401) return true;
  if (reply.http?.status === 403) return reply.http.challenge !== null;
  if (reply.kind !== "error") return false;
  const words = messageOf(reply);
  return reply.code === 401 || (LOGIN_WORDS.test(words) && !OTHER_TOKENS.test(words));
}

const UNKNOWN_METHOD_WORDS =
  /\b(unknown|unsupported) method\b|\bmethod (\S+ )?(is )?not (found|supported|implemented)\b/i;

export function lacksMethod(reply: Reply): boolean {
  return (
    reply.kind === "error" && (reply.code === METHOD_NOT_FOUND || UNKNOWN_METHOD_WORDS.test(messageOf(reply)))
  );
}

/** A few words of our own. The server's are left out, as they may echo a credential or vary between checks. */
export function outcomeOf(reply: Reply): string {
  switch (reply.kind) {
    case "result":
      return "ok";
    case "error":
      return `error ${reply.code}`;
    case "other":
      return wasAccepted(reply) ? "no JSON-RPC response" : `HTTP ${reply.http?.status}`;
    case "failed":
      return faultOf(reply) ?? "unreadable";
  }
}
