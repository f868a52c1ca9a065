import { isProblem, type ProblemCode } from "@/lib/core/problem";
import type { Check } from "@/lib/core/shapes";
import { parseStrictJson } from "@/lib/json/parse";
import type { Json } from "@/lib/json/value";
import type { Visit } from "@/lib/subjects/subject";
import type { Rule } from "./rule";

export interface Unanswered {
  problem: { code: ProblemCode; detail: string };
}

export interface Answer {
  status: number;
  ok: boolean;
  /** Where redirects ended. */
  url: string;
  /** Undefined when the body is not JSON, or has duplicate members. */
  json: Json | undefined;
}

export type Reply = Answer | Unanswered;

/** One GET, or with `body` one POST. A failure is returned, so that one dead service does not stop the other checks. */
export async function ask(url: string | URL, { net, signal }: Visit, body?: Json): Promise<Reply> {
  const headers = {
    accept: "application/json, */*;q=0.1",
    ...(body ? { "content-type": "application/json" } : {}),
  };
  try {
    const response = await net.fetch(url, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
      signal,
    });
    return {
      status: response.status,
      ok: response.ok,
      url: response.url,
      json: jsonOf(await response.text()),
    };
  } catch (error) {
    return asUnanswered(error);
  }
}

function jsonOf(text: string): Json | undefined {
  try {
    return parseStrictJson(text, { what: "The reply" });
  } catch (error) {
    if (isProblem(error)) return undefined;
    throw error;
  }
}

export function asUnanswered(error: unknown): Unanswered {
  if (!isProblem(error)) throw error;
  return { problem: { code: error.code, detail: error.message } };
}

export function needsLogin({ status }: Answer): boolean {
  return status === 401 || status === 403;
}

/** A request that Agentprint itself refused to send is no fault of the service. */
const OWN_REFUSALS: ProblemCode[] = [
  "EGRESS_BLOCKED",
  "RATE_LIMITED",
  "CAPACITY_EXHAUSTED",
  "STORE_UNAVAILABLE",
  "INTERNAL_ERROR",
  "PAYLOAD_TOO_LARGE",
];

/** The check for a MUST that got no answer. */
export function unanswered(of: Rule, { problem }: Unanswered): Check {
  return OWN_REFUSALS.includes(problem.code)
    ? of.warn(`This could not be checked. ${problem.detail}`)
    : of.fail(problem.detail);
}
