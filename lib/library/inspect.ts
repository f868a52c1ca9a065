import { noBaseline } from "@/lib/check/baseline";
import { check } from "@/lib/check/check";
import { documentInput } from "@/lib/check/input";
import { type LocalOptions, localContext } from "@/lib/check/local-context";
import type { Provenance } from "@/lib/check/provenance";
import { checkedHeaders } from "@/lib/check/request-headers";
import { checkTarget } from "@/lib/check/targets/check-target";
import type { Target } from "@/lib/check/targets/target";
import { addressTarget, commandTarget } from "@/lib/check/targets/typed";
import { invalidRequest } from "@/lib/core/problem";
import { checkWithSavedLogin } from "@/lib/login/check";
import type { Policy } from "@/lib/policy/schema";
import { loadSubject, type SubjectKind } from "@/lib/subjects";
import type { A2aResult } from "@/lib/subjects/a2a/result";
import type { IdentityResult } from "@/lib/subjects/did/result";
import type { McpResult } from "@/lib/subjects/mcp/result";
import type { GivenDocument } from "@/lib/subjects/subject";
import { jsonText, rejectingWithProblem } from "./call";

export type McpInspection = McpResult & Provenance;
export type AgentCardInspection = A2aResult & Provenance;
export type DidInspection = IdentityResult & Provenance;

export interface InspectOptions extends LocalOptions {
  /** Sent to the target's own origin and nowhere else. Their values are blanked in the result. */
  headers?: Record<string, string>;
  /** False leaves out the login that `agentprint login` saved for an MCP server's URL. */
  savedLogin?: boolean;
}

export interface PolicyOptions {
  /** A policy, or the name of its file. The library reads no file that you do not name. */
  policy?: Policy | string;
  /** What the `server` of the policy's `server/tool` globs matches, besides the address. */
  serverName?: string;
}

/** An MCP server that runs as a child process. */
export interface LocalCommand {
  command: string;
  args?: string[];
  /** What it gets besides the few variables that the official SDK passes on, such as PATH and HOME. */
  env?: Record<string, string>;
  cwd?: string;
}

const NO_BASELINE = noBaseline("The library keeps no history. Pass two results to compare().");

/**
 * Lists what an MCP server offers, and judges it. No tool is called.
 *
 * @example
 * const result = await inspectMcp("https://example.com/mcp");
 * const local = await inspectMcp({ command: "node", args: ["server.js"] });
 */
export function inspectMcp(
  server: string | URL | LocalCommand,
  options: InspectOptions & PolicyOptions = {},
): Promise<McpInspection> {
  return rejectingWithProblem(async () => {
    const isCommand = typeof server === "object" && server !== null && !(server instanceof URL);
    const target = isCommand ? localTarget(server, options) : await remoteTarget("mcp", server, options);
    return underPolicy(options, [target.name], () => inspect(target, options));
  });
}

/**
 * Judges a tool list without contacting anything.
 *
 * @param tools An array of tools, `{ tools }` or a whole `tools/list` response, as a value or as JSON text.
 */
export function analyzeTools(tools: string | object, options: PolicyOptions = {}): Promise<McpInspection> {
  return rejectingWithProblem(() =>
    underPolicy(options, [], () => analyse("mcp", { text: jsonText(tools, "The tool list") }, {})),
  );
}

/**
 * Finds an A2A agent card, verifies its signatures and judges it.
 *
 * @param url The agent's origin, a path under it, or the URL of its card.
 */
export function inspectAgentCard(
  url: string | URL,
  options: InspectOptions = {},
): Promise<AgentCardInspection> {
  return rejectingWithProblem(async () => inspect(await remoteTarget("a2a", url, options), options));
}

/**
 * Judges an agent card that you already have. Only its signing keys are fetched, and with `jwks` not even those.
 *
 * @param card The card, as a value or as JSON text.
 */
export function analyzeAgentCard(
  card: string | object,
  { jwks, ...options }: LocalOptions & { jwks?: string | object } = {},
): Promise<AgentCardInspection> {
  return rejectingWithProblem(() => {
    const text = jsonText(card, "The agent card");
    return analyse("a2a", { text, jwks: jwks === undefined ? jwks : jsonText(jwks, "The key set") }, options);
  });
}

/**
 * Resolves a DID, and checks its keys and the services that it lists.
 *
 * @param did A DID, or a domain, which is taken as `did:web`.
 */
export function inspectDid(did: string, options: LocalOptions = {}): Promise<DidInspection> {
  return rejectingWithProblem(async () => inspect(await remoteTarget("did", did, {}), options));
}

/** The policy is read first, so that a fault in it starts no server. */
async function underPolicy(
  { policy, serverName }: PolicyOptions,
  names: string[],
  read: () => Promise<McpInspection>,
): Promise<McpInspection> {
  if (policy === undefined) return read();
  const rules = await (await import("@/lib/policy/load")).loadPolicy(policy);
  const { findViolations, withViolations } = await import("@/lib/policy/violations");
  const result = await read();
  return withViolations(result, findViolations(result, rules, [serverName ?? [], names].flat()));
}

async function inspect<Result>(target: Target, options: InspectOptions): Promise<Result> {
  const run = options.savedLogin === false ? checkTarget : checkWithSavedLogin;
  return (await run(target, NO_BASELINE, options)).result as Result;
}

async function analyse<Result>(
  kind: SubjectKind,
  document: GivenDocument,
  options: LocalOptions,
): Promise<Result> {
  const subject = await loadSubject(kind);
  const input = documentInput(subject, document);
  return (await check(subject, input, NO_BASELINE, await localContext([], options))).result as Result;
}

async function remoteTarget(
  kind: SubjectKind,
  given: string | URL,
  { headers = {} }: InspectOptions,
): Promise<Target> {
  if (typeof given !== "string" && !(given instanceof URL))
    throw invalidRequest("Give the address to inspect, as a string.");
  const target = await addressTarget(kind, String(given));
  return { ...target, access: { ...target.access, headers: checkedHeaders(Object.entries(headers)) } };
}

function localTarget(server: LocalCommand, { headers }: InspectOptions): Target {
  const { command, args = [], env = {}, cwd = process.cwd() } = server;
  if (typeof command !== "string" || command === "")
    throw invalidRequest("Give a URL, or { command, args } for a local server.");
  if (headers) throw invalidRequest("Headers go to a URL. Give a local server its settings in `env`.");
  return commandTarget([command, ...args], cwd, env);
}
