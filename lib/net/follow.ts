import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { hideUrlSecrets } from "@/lib/core/secrets";
import { VERSION } from "@/lib/core/version";
import { clip } from "@/lib/core/wording";
import { ACCEPT_ENCODING, collect, decodeBody } from "./decode";
import { explainFailure, NetProblem } from "./problem";
import type { NetRequest, NetResponse, Tls } from "./types";

export interface Hop {
  method: NonNullable<NetRequest["method"]>;
  headers: Record<string, string>;
  body: string | undefined;
  /** Aborting it must end the exchange and release its connection. */
  signal: AbortSignal;
}

/** One request and its answer, with no redirect followed and the body still encoded. */
export type Exchange = (
  url: URL,
  hop: Hop,
) => Promise<{
  status: number;
  headers: NetResponse["headers"];
  body: AsyncIterable<Uint8Array>;
  tls: Tls | null;
  release(): void;
}>;

const USER_AGENT = `Agentprint/${VERSION} (inspector; reads listings, calls no tools)`;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Runs one request under the time, redirect and size limits. Each hop goes through `exchange` anew. */
export async function follow(
  exchange: Exchange,
  start: string | URL,
  request: NetRequest = {},
): Promise<NetResponse> {
  const { timeoutMs = LIMITS.requestMs, maxBytes = LIMITS.documentBytes, credentials } = request;
  let url = parseDestination(start);
  let { method = "GET", body } = request;
  let atCredentialOrigin = true;
  const redirects: NetResponse["redirects"] = [];
  const deadline = startDeadline(timeoutMs, request.signal, () => url.host);
  const explain = (error: unknown): NetProblem => deadline.signal.reason ?? explainFailure(error, url);

  try {
    for (;;) {
      deadline.signal.throwIfAborted();
      atCredentialOrigin &&= url.origin === credentials?.origin;
      const headers = lowerCased({
        "user-agent": USER_AGENT,
        "accept-encoding": ACCEPT_ENCODING,
        ...request.headers,
        ...(atCredentialOrigin ? credentials?.headers : {}),
      });
      const answer = await exchange(url, { method, headers, body, signal: deadline.signal });
      const location = answer.headers.get("location");
      if (REDIRECTS.has(answer.status) && location !== null && request.redirect !== "manual") {
        answer.release();
        url = nextHop(url, location, redirects.length);
        redirects.push({ status: answer.status, location: url.href });
        if (answer.status === 303) [method, body] = ["GET", undefined];
        continue;
      }
      const discard = (): void => {
        deadline.clear();
        answer.release();
      };
      async function* chunks(): AsyncIterable<Uint8Array> {
        try {
          const empty = answer.status === 204 || answer.headers.get("content-length") === "0";
          yield* decodeBody(answer.body, empty ? null : answer.headers.get("content-encoding"), maxBytes);
        } catch (error) {
          throw explain(error);
        } finally {
          discard();
        }
      }
      const ok = answer.status >= 200 && answer.status < 300;
      return {
        status: answer.status,
        ok,
        headers: answer.headers,
        url: url.href,
        redirects,
        tls: answer.tls,
        chunks,
        bytes: () => collect(chunks()),
        text: async () => toText(await collect(chunks()), ok, url),
        discard,
      };
    }
  } catch (error) {
    deadline.clear();
    throw explain(error);
  }
}

/** Replacing bad bytes would make different documents read as one. A refusal's page may be in any encoding. */
function toText(bytes: Uint8Array, fatal: boolean, url: URL): string {
  try {
    return new TextDecoder("utf-8", { fatal }).decode(bytes);
  } catch (cause) {
    throw new Problem("INVALID_DOCUMENT", `${url.host} answered with text that is not UTF-8.`, { cause });
  }
}

function startDeadline(
  ms: number,
  outer: AbortSignal | undefined,
  host: () => string,
): { signal: AbortSignal; clear(): void } {
  const controller = new AbortController();
  const stop = (when: string): void => {
    clear();
    controller.abort(new NetProblem("timeout", `${host()} had not finished answering ${when}.`));
  };
  const onOuterAbort = (): void => stop("when the check's time ran out");
  const timer = setTimeout(stop, ms, `after ${ms / 1000} s`).unref();
  const clear = (): void => {
    clearTimeout(timer);
    outer?.removeEventListener("abort", onOuterAbort);
  };
  if (outer?.aborted) onOuterAbort();
  else outer?.addEventListener("abort", onOuterAbort);
  return { signal: controller.signal, clear };
}

function parseDestination(text: string | URL, base?: URL): URL {
  const url = URL.parse(String(text), base?.href);
  if (!url || (url.protocol !== "https:" && url.protocol !== "http:")) {
    throw new NetProblem(
      "blocked",
      `${JSON.stringify(clip(String(text).replace(/[?#].*/s, ""), 80))} is not an HTTPS URL, so it was not contacted.`,
    );
  }
  if (url.username || url.password) {
    throw new NetProblem(
      "blocked",
      `A URL for ${url.host} holds a user name or password, so it was not contacted.`,
    );
  }
  url.hash = "";
  return url;
}

function nextHop(from: URL, location: string, followed: number): URL {
  const to = parseDestination(location, from);
  if (from.protocol === "https:" && to.protocol === "http:") {
    const suggestion = to.pathname === from.pathname ? `${from.pathname.replace(/\/$/, "")}/` : to.pathname;
    throw new NetProblem(
      "blocked",
      `${from.host} redirects from HTTPS to plain HTTP (${to.origin}), which is never followed. A proxy that does not pass on X-Forwarded-Proto is the usual cause. Try ${clip(hideUrlSecrets(from.origin + suggestion))} instead.`,
    );
  }
  if (followed === LIMITS.redirects) {
    throw new NetProblem("redirect", `${from.host} redirected more than ${LIMITS.redirects} times.`);
  }
  return to;
}

function lowerCased(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}
