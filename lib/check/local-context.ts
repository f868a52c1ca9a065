import { LIMITS } from "@/lib/core/limits";
import { invalidRequest } from "@/lib/core/problem";
import { createNet } from "@/lib/net/guarded";
import type { Net } from "@/lib/net/types";
import type { CheckContext } from "./context";

/** Settings for a check that runs on the user's own machine, from the command or the library. */
export interface LocalOptions {
  /** More hosts that may be private or use plain HTTP, besides the one that the target names. */
  allowHosts?: string[];
  /** The time that one target may take. */
  timeoutSeconds?: number;
  /** Ends the check early. */
  signal?: AbortSignal;
  /** Told of each stage as it starts, such as "Listing tools, page 2". */
  onProgress?(stage: string): void;
}

/**
 * A context for one target. The hosts of `named`, the URLs and DIDs that the user gave, may be private.
 * Each context has its own network, so naming a host opens it to no other target.
 */
export async function localContext(
  named: string[],
  options: LocalOptions,
  defaultMs: number = LIMITS.checkMs,
): Promise<CheckContext> {
  const { allowHosts = [], timeoutSeconds, signal, onProgress = () => {} } = options;
  const hosts = (await Promise.all(named.map(hostsOf))).flat();
  const timeoutMs = timeoutSeconds === undefined ? undefined : Math.ceil(timeoutSeconds * 1000);
  const deadline = AbortSignal.timeout(timeoutMs ?? defaultMs);
  const net = netFor([...hosts, ...allowHosts, ...(process.env.AGENTPRINT_ALLOW_HOSTS ?? "").split(",")]);
  return {
    net: {
      ...net,
      fetch: (url, request) => net.fetch(url, { ...request, timeoutMs: request?.timeoutMs ?? timeoutMs }),
    },
    timeoutMs,
    now: () => new Date(),
    signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    progress: onProgress,
    idprovaRegistry: process.env.AGENTPRINT_IDPROVA_REGISTRY || undefined,
  };
}

/** The `host:port` that a URL or DID names; none for a DID that is its own key. */
async function hostsOf(address: string): Promise<string[]> {
  const url = address.startsWith("did:") ? await locationOf(address) : URL.parse(address);
  return url?.hostname ? [`${url.hostname}:${url.port || (url.protocol === "http:" ? 80 : 443)}`] : [];
}

async function locationOf(did: string): Promise<URL | null> {
  const { methodOf } = await import("@/lib/did/resolve");
  try {
    const { parsed, method } = methodOf(did);
    return "locate" in method ? method.locate(parsed) : null;
  } catch {
    // Resolving the DID reports the fault.
    return null;
  }
}

function netFor(allowHosts: string[]): Net {
  try {
    return createNet({ allowHosts, proxyVariables: process.env });
  } catch (error) {
    throw error instanceof RangeError ? invalidRequest(`${error.message}.`) : error;
  }
}
