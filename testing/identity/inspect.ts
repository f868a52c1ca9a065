import { createMemoryNet } from "@/lib/net/memory";
import type { Net } from "@/lib/net/types";
import { inspect } from "@/lib/operations/inspect";
import type { Context } from "@/lib/operations/operation";
import { type ExampleAgent, exampleAgent, serve } from "@/lib/subjects/did/examples/agent";
import type { IdentityResult } from "@/lib/subjects/did/result";
import { identitySubject } from "@/lib/subjects/did/subject";

export const NOW = new Date("2026-06-01T12:00:00Z");

function contextOn(net: Net, overrides: Partial<Context> = {}): Context {
  return {
    net,
    store: null,
    now: () => NOW,
    signal: new AbortController().signal,
    progress: () => {},
    client: "test",
    publicUrl: "https://agentprint.example",
    cooldownSeconds: 0,
    ...overrides,
  };
}

/** Inspects the sound example agent after `alter` has had its way with it. It may return another DID to inspect. */
export async function inspectAgent(
  alter: (agent: ExampleAgent) => unknown = () => {},
  overrides: Partial<Context> = {},
) {
  const agent = exampleAgent(NOW);
  const other = alter(agent);
  const requests: Request[] = [];
  const net = createMemoryNet((request) => {
    requests.push(request.clone());
    return serve(agent, request);
  }, agent.txtRecords);
  const did = typeof other === "string" && other.startsWith("did:") ? other : agent.did;
  return { agent, requests, result: await inspect(identitySubject, did, contextOn(net, overrides)) };
}

export function serviceOf(result: IdentityResult, fragment: string) {
  const service = result.services.find(({ id }) => id.endsWith(fragment));
  if (!service) throw new Error(`There is no service ${fragment}.`);
  return service;
}

/** Every check that fails or warns, as "#service check STATUS", or "check STATUS" for the DID's own. */
export function faultsIn({ services, checks, did }: IdentityResult) {
  const own = checks.filter(({ id }) => id !== "services").map((check) => ({ ...check, place: "" }));
  const theirs = services.flatMap(({ id, checks }) =>
    checks.map((check) => ({ ...check, place: `${id.replace(did, "")} ` })),
  );
  return [...own, ...theirs]
    .filter(({ status }) => status === "FAIL" || status === "WARN")
    .map(({ place, id, status }) => `${place}${id} ${status}`);
}

export function answering(status: number, body: unknown = "") {
  return () => new Response(typeof body === "string" ? body : JSON.stringify(body), { status });
}

export function redirectingTo(location: string) {
  return () => new Response(null, { status: 307, headers: { location } });
}

export function refusingConnections(): never {
  throw Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
}
