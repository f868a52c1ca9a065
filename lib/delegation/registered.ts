import { setMaxListeners } from "node:events";
import type { ResolveOptions } from "@/lib/did/method";
import { authorize, denial, type Ruling, ruleOnTool } from "./authorize";
import { decodeChain } from "./decode";
import type { Authorization } from "./result";
import { verifyChain } from "./verify";
import { LIMITATIONS } from "./wording";

interface RegisteredRequest {
  agent: string;
  tool: string;
  root: string;
  audience?: string;
}

interface Candidate {
  tokens: string[];
  /** Whom each link delegates to, root first. */
  path: string[];
  /** The answer if the chain is valid, which is worked out without the network. */
  ruling: Ruling;
}

/** How many chains one question may verify. */
const MAX_VERIFIED = 16;

/** Allows the tool if any of the registered chains, verified afresh, does. */
export async function authorizeRegistered(
  registered: string[][],
  request: RegisteredRequest,
  world: Required<Pick<ResolveOptions, "signal">> & ResolveOptions,
): Promise<Authorization> {
  const candidates = registered.flatMap((tokens) => candidateFor(tokens, request, world.now()));
  const settled = new AbortController();
  const signal = AbortSignal.any([world.signal, settled.signal]);
  setMaxListeners(0, signal);
  const answers = worthVerifying(candidates).map(async ({ tokens: chain }) => {
    const asked = { chain, trustedRoots: [request.root], audience: request.audience };
    return authorize(await verifyChain(asked, { ...world, signal }), request);
  });
  try {
    return (await firstAllowing(answers)) ?? unregistered(request);
  } finally {
    settled.abort();
  }
}

function candidateFor(tokens: string[], request: RegisteredRequest, at: Date): Candidate[] {
  const decoded = decodeChain(tokens);
  if ("malformed" in decoded) return [];
  const grants = decoded.tokens.flatMap(({ grant }) => grant ?? []);
  const ruling = ruleOnTool({ format: decoded.format, grants }, request, at);
  return [{ tokens, path: grants.map(({ subject }) => subject), ruling }];
}

/** Those that could allow the tool. With none, the one that comes nearest, to give a true reason. */
function worthVerifying(candidates: Candidate[]): Candidate[] {
  const promising = candidates.filter(({ ruling }) => ruling.authorized);
  if (promising.length > 0) return inTurns(promising, 0).slice(0, MAX_VERIFIED);
  const constrained = candidates.filter(({ ruling }) => ruling.constraints.length > 0);
  return (constrained.length > 0 ? constrained : candidates).slice(0, 1);
}

/**
 * Takes a chain from each delegate in turn, at every level. A party can only add chains below itself,
 * so however many it registers, it uses up its own turns and nobody else's.
 */
function inTurns(candidates: Candidate[], depth: number): Candidate[] {
  const branches = new Map<string | undefined, Candidate[]>();
  for (const candidate of candidates) {
    const branch = branches.get(candidate.path[depth]) ?? [];
    branch.push(candidate);
    branches.set(candidate.path[depth], branch);
  }
  return [...branches]
    .flatMap(([delegate, branch]) => [
      ...(delegate === undefined ? branch : inTurns(branch, depth + 1)).entries(),
    ])
    .sort(([turn], [otherTurn]) => turn - otherTurn)
    .map(([, candidate]) => candidate);
}

/** An ALLOW as soon as there is one, so that a slow issuer holds up no other chain. Else the first denial. */
function firstAllowing(answers: Promise<Authorization>[]): Promise<Authorization | undefined> {
  return new Promise((resolve, reject) => {
    const watched = answers.map(async (pending) => {
      const answer = await pending;
      if (answer.authorized) resolve(answer);
      return answer;
    });
    Promise.all(watched).then(([first]) => resolve(first), reject);
  });
}

function unregistered({ agent, tool, root }: RegisteredRequest): Authorization {
  return {
    agent,
    tool,
    decision: "DENY",
    ...denial("No unexpired chain from this root to this agent is registered."),
    root,
    expires: null,
    advisory: false,
    warnings: [],
    limitations: [LIMITATIONS.conduct, LIMITATIONS.possession],
  };
}
