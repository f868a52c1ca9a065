import { setFlagsFromString } from "node:v8";
import { LIMITS } from "@/lib/core/limits";
import { createNet } from "@/lib/net/guarded";
import type { Net } from "@/lib/net/types";
import type { Context } from "@/lib/operations/operation";
import { usage } from "./exit";

interface Surroundings {
  /** The hosts that the user named. Any other that they lead to stays guarded. */
  hosts: string[];
  progress(stage: string): void;
  timeoutMs?: number;
}

/** A context for one target, with a network of its own: naming a host opens it to no other target. */
export function createContext({ hosts, progress, timeoutMs = LIMITS.checkMs }: Surroundings): Context {
  // undici parses HTTP in WebAssembly. Optimising that costs more than a short run's parsing, and exit waits for it.
  setFlagsFromString("--liftoff-only");
  return {
    net: netFor([...hosts, ...(process.env.AGENTPRINT_ALLOW_HOSTS ?? "").split(",")]),
    store: null,
    now: () => new Date(),
    signal: AbortSignal.timeout(timeoutMs),
    progress,
    client: "command line",
    publicUrl: "",
    cooldownSeconds: 0,
    idprovaRegistry: process.env.AGENTPRINT_IDPROVA_REGISTRY || undefined,
  };
}

/** The `host:port` that a URL or DID names; none for a DID that is its own key. */
export async function hostsOf(address: string): Promise<string[]> {
  const url = address.startsWith("did:") ? await locationOf(address) : URL.parse(address);
  return url?.hostname ? [`${url.hostname}:${url.port || (url.protocol === "http:" ? 80 : 443)}`] : [];
}

async function locationOf(did: string): Promise<URL | null> {
  const { methodOf } = await import("@/lib/did/resolve");
  try {
    const { parsed, method } = methodOf(did);
    return "locate" in method ? method.locate(parsed) : null;
  } catch {
    // Whatever resolves it reports the fault.
    return null;
  }
}

function netFor(allowHosts: string[]): Net {
  try {
    return createNet({ allowHosts });
  } catch (error) {
    throw error instanceof RangeError ? usage(`${error.message}.`) : error;
  }
}
