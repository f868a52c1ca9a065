import { isProblem, type Problem } from "@/lib/core/problem";
import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { Json, JsonObject } from "@/lib/json/value";
import type { NetFault, NetProblem } from "@/lib/net/problem";
import type { Tls } from "@/lib/net/types";
import type { ServerMessages } from "./client-role";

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
  /** Whether the request that got this answer carried a credential. */
  sentCredentials: boolean;
}

interface ReplyDetails {
  http?: HttpFacts;
  /** They travel with the reply, so that one fetched on a wrong guess leaves no mark on the result. */
  findings?: Finding[];
  sessionLost?: boolean;
}

export interface ResultReply extends ReplyDetails {
  kind: "result";
  result: Json;
  /** The whole JSON-RPC response, exactly as sent. */
  text: string;
  /** Points at a member that lets two clients read different answers, such as one that came twice. */
  ambiguousAt: string | null;
}

export type Reply =
  | ResultReply
  | (ReplyDetails & { kind: "error"; code: number; message: string; data: Json | undefined })
  /** An answer that holds no JSON-RPC response. `message` is the start of its body. */
  | (ReplyDetails & { kind: "other"; message: string })
  | (ReplyDetails & { kind: "failed"; problem: Problem });

/** One conversation with a server, over any transport. Whatever the server does, the outcome is a `Reply`. */
export interface Channel {
  request(method: string, params?: JsonObject): Promise<Reply>;
  notify(method: string): Promise<Reply>;
  serverMessages: ServerMessages;
  /** Starts to listen for the server's own messages, on a transport where that takes a request. */
  listen?(): void;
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
/** In a 403, any mention of a credential shows that the server itself refused, and not a firewall. */
const CREDENTIAL_WORDS =
  /api[ _-]?key|(?<!csrf.)token|credential|authenticat|\bscope|\b(bad|invalid|wrong|unknown) key/i;
const FIREWALL_WORDS =
  /\b(origin|host|ip|address|firewall|blocked|bots?|country|region|cloudflare|user.agent)\b|error code: 1\d{3}/i;
/** Paging and parsing have tokens of their own. */
const OTHER_TOKENS = /cursor|(page|paging|pagination|continuation)[ _-]?token|\bat (position|line)\b/i;

export function asksForLogin(reply: Reply): boolean {
  if (reply.http?.status === 401) return true;
  const words = messageOf(reply);
  if (reply.http?.status === 403) {
    const { challenge, mediaType, sentCredentials } = reply.http;
    if (challenge !== null) return true;
    if (mediaType === "text/html" || words.startsWith("<")) return false;
    return CREDENTIAL_WORDS.test(words) || (sentCredentials && !FIREWALL_WORDS.test(words));
  }
  if (reply.kind !== "error") return false;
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
