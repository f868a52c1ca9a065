import type { Analysis, Baseline } from "@/lib/check/baseline";
import { localContext } from "@/lib/check/local-context";
import type { Provenance } from "@/lib/check/provenance";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { invalidRequest, Problem, problemDetailsSchema } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import type { Verdict } from "@/lib/core/shapes";
import { looksPrivate } from "@/lib/net/address-policy";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { findWorkspaceKey } from "@/lib/workspace/key";
import { publishedNameSchema } from "@/lib/workspace/published-name";

const ANSWER_MS = 120_000;
const MAX_ANSWER_BYTES = 8 * LIMITS.requestBodyBytes;

interface Destination {
  url: URL;
  key: string;
}

/**
 * A workspace's history as the baseline of a check: the capture is sent there, and the result is the
 * service's. The settings are checked at once, before any command is started.
 */
export function workspaceBaseline(typedName: string): Baseline {
  const name = publishedNameSchema.safeParse(typedName);
  if (!name.success) throw invalidRequest(`The name for --publish ${name.error.issues[0]?.message}.`);
  const destination = readDestination(process.env);
  let capture: unknown;
  return {
    onCapture(captured, secrets) {
      // A definition is still JSON text here, in which a secret may be escaped.
      const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
      capture = hideSecrets(captured, [...secrets, ...escaped, destination.key]);
    },
    compareAndRecord: async <Result extends Verdict>(_analysis: Analysis<Result>) =>
      (await send(JSON.stringify({ name: name.data, capture }), destination)) as Result & Provenance,
  };
}

function readDestination({ AGENTPRINT_URL = "", AGENTPRINT_KEY = "" }: NodeJS.ProcessEnv): Destination {
  if (AGENTPRINT_URL.trim() === "")
    throw invalidRequest("--publish needs AGENTPRINT_URL, the address of an Agentprint service.");
  const key = findWorkspaceKey(AGENTPRINT_KEY);
  if (!key) throw invalidRequest("--publish needs AGENTPRINT_KEY, a workspace's key. It starts with apk_.");
  const url = new URL(serviceAddress(AGENTPRINT_URL));
  if (url.protocol === "http:" && !looksPrivate(url.hostname))
    throw invalidRequest("AGENTPRINT_URL must start with https://, or the key would travel unencrypted.");
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/api/v1/mcp/publish`;
  return { url, key };
}

function serviceAddress(typed: string): string {
  try {
    return parseUrlTarget(typed).address;
  } catch {
    throw invalidRequest("AGENTPRINT_URL is not a URL such as https://agentprint.example.com.");
  }
}

async function send(body: string, { url, key }: Destination): Promise<unknown> {
  if (Buffer.byteLength(body) > LIMITS.requestBodyBytes)
    throw invalidRequest(
      `The reading is larger than the limit of ${describeBytes(LIMITS.requestBodyBytes)}.`,
    );
  const { net } = await localContext([url.href], {});
  const response = await net.fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    credentials: { origin: url.origin, headers: { authorization: `Bearer ${key}` } },
    body,
    redirect: "manual",
    timeoutMs: ANSWER_MS,
    maxBytes: MAX_ANSWER_BYTES,
  });
  const text = await response.text();
  const answer = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
  if (response.ok && answer?.selfReported === true) return answer;
  const { data: problem } = problemDetailsSchema.safeParse(answer);
  if (!problem) {
    const detail = `Nothing was published: ${url.origin} answered HTTP ${response.status}, and not as Agentprint does. Check AGENTPRINT_URL.`;
    throw new Problem("UPSTREAM_UNAVAILABLE", detail);
  }
  // A wrong key is a fault in how the command was called, not an outage.
  const code = problem.code === "UNAUTHORIZED" ? "INVALID_REQUEST" : problem.code;
  throw new Problem(code, `Nothing was published. ${problem.detail}`);
}
