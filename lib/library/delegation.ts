import type { LocalOptions } from "@/lib/check/local-context";
import type { Authorization, Chain } from "@/lib/delegation/result";
import { runLocally } from "@/lib/operations/local";
import { rejectingWithProblem } from "./call";

/** The body of `POST /api/v1/agents/verify-delegation`. */
export interface VerifyDelegationBody {
  /** Compact tokens, root first. */
  chain: string[];
  /** The first issuer must be one of these DIDs. Without them the answer is only advisory. */
  trustedRoots?: string[];
  /** Who is verifying. An IDProva `aud` must match. */
  audience?: string;
  /** An ISO time to judge at, instead of now. */
  at?: string;
  /** DID documents to use instead of resolving their DIDs. */
  didDocuments?: object;
}

/** The body of `POST /api/v1/agents/authorize`. */
export interface AuthorizeToolBody extends VerifyDelegationBody {
  tool: string;
  /** The DID that must be the chain's last delegate. */
  agent?: string;
  /** What constraints are evaluated against, such as `ip` and `country`. */
  context?: Record<string, string>;
  /** Constraints, by name, that you enforce yourself. */
  enforcedByCaller?: string[];
}

/**
 * Verifies every link of a delegation chain. An invalid chain resolves too: read `result.status`.
 *
 * @example
 * const { result } = await verifyDelegation({ chain, trustedRoots: [rootDid] });
 */
export function verifyDelegation(
  body: VerifyDelegationBody,
  options: LocalOptions = {},
): Promise<{ registered: boolean; notRegisteredBecause: string | null; result: Chain }> {
  return rejectingWithProblem(async () => {
    const operation = (await import("@/lib/operations/delegation/verify-delegation")).verifyDelegation;
    return runLocally(operation, body, namedIn(body), options);
  });
}

/**
 * Decides whether a delegation chain allows a tool. A denial resolves too: read `authorization.authorized`.
 *
 * @example
 * const { authorization } = await authorizeTool({ chain, trustedRoots: [rootDid], tool: "read_file" });
 */
export function authorizeTool(
  body: AuthorizeToolBody,
  options: LocalOptions = {},
): Promise<{ authorization: Authorization; chain: Chain }> {
  return rejectingWithProblem(async () => {
    const operation = (await import("@/lib/operations/delegation/authorize-tool")).authorizeTool;
    return runLocally(operation, body, namedIn(body), options);
  });
}

/** The DIDs that the caller names. The body has not been validated yet. */
function namedIn(body: Partial<AuthorizeToolBody> | undefined): string[] {
  return [body?.trustedRoots, body?.agent].flat().filter((did) => typeof did === "string");
}
