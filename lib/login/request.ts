import {
  type FetchLike,
  IssuerMismatchError,
  OAuthError,
  RegistrationRejectedError,
} from "@modelcontextprotocol/client";
import { isProblem, Problem } from "@/lib/core/problem";
import { hideSecrets, withoutSecrets } from "@/lib/core/secrets";
import { clip } from "@/lib/core/wording";
import type { Net } from "@/lib/net/types";

/** OAuth errors that say nothing about the login itself. */
const PASSING = new Set(["server_error", "temporarily_unavailable", "too_many_requests", "slow_down"]);

/**
 * Runs a step of the official client's OAuth code on the guarded network. It fails with `AUTH_REQUIRED` if
 * the issuer refused, and with another code if the issuer gave no usable answer.
 *
 * @param step Starts the message of a failure: "Registering with https://id.example".
 */
export async function oauthRequest<T>(
  step: string,
  { net, signal, secrets = [] }: { net: Net; signal?: AbortSignal; secrets?: string[] },
  work: (fetchFn: FetchLike) => Promise<T>,
): Promise<T> {
  let status = 0;
  const fetchFn: FetchLike = async (url, init = {}) => {
    const response = await net.fetch(url, {
      method: init.method === "POST" ? "POST" : "GET",
      headers: Object.fromEntries(new Headers(init.headers)),
      body: init.body?.toString(),
      // The official client follows a redirect itself, and only within the origin.
      redirect: "manual",
      signal,
    });
    ({ status } = response);
    const location = response.headers.get("location");
    return new Response((await response.text()) || null, { status, headers: location ? { location } : {} });
  };
  try {
    return await work(fetchFn);
  } catch (error) {
    throw withoutSecrets(explain(step, error, status, secrets), secrets);
  }
}

function explain(step: string, error: unknown, status: number, secrets: string[]): Problem {
  if (isProblem(error)) return new Problem(error.code, `${step} failed: ${error.message}`);
  // Blanked before it is cut short, or half a secret could remain.
  const quote = (text: string): string => clip(hideSecrets(text, secrets), 200);
  const isOutage = status === 429 || status >= 500;
  if (error instanceof OAuthError && !PASSING.has(error.code) && !isOutage) {
    const reason = error.message && error.message !== error.code ? `: ${error.message}` : "";
    return new Problem("AUTH_REQUIRED", `${step} was refused (${quote(error.code + reason)}).`);
  }
  if (error instanceof RegistrationRejectedError && !isOutage)
    return new Problem("AUTH_REQUIRED", `${step} was refused (HTTP ${status}: ${quote(error.body)}).`);
  if (error instanceof IssuerMismatchError)
    return new Problem("INVALID_DOCUMENT", `${step} failed: the answer names another issuer.`);
  if (status >= 300) return new Problem("UPSTREAM_UNAVAILABLE", `${step} failed with HTTP ${status}.`);
  const reason = status === 0 ? quote((error as Error).message) : "the answer is not what OAuth prescribes";
  return new Problem("INVALID_DOCUMENT", `${step} failed: ${reason}.`);
}
