import { readChain } from "@/lib/delegation/read-chain";
import { parseStrictJson } from "@/lib/json/parse";
import { delegationOperations as operations } from "@/lib/operations/delegation";
import type { ApiRequest, Route } from "../route";

/** The body decides, not its Content-Type: the service type defines none, so callers send any. */
function readTokenRequest({ body }: ApiRequest): unknown {
  if (body.trimStart().startsWith("{")) {
    return parseStrictJson(body, { what: "The request's body", code: "INVALID_REQUEST" });
  }
  const chain = readChain(body);
  return { token: chain.at(-1), parents: chain.slice(0, -1) };
}

export const delegationRoutes: Route[] = [
  { method: "POST", path: "/api/v1/agents/verify-delegation", operation: operations.verifyDelegation },
  {
    method: "POST",
    path: "/api/v1/agents/authorize",
    operation: operations.authorizeTool,
    description:
      "Let a call through only when `authorization.decision` is `ALLOW`, and treat any error as a denial.",
  },
  { method: "GET", path: "/api/v1/agents/verify-tool", operation: operations.verifyTool },
  {
    method: "POST",
    path: "/api/v1/delegation/verify",
    operation: operations.verifyToken,
    description:
      "The body may also be the bare token. A token that is not valid gets a 200 with `valid: false`.",
    read: readTokenRequest,
  },
  { method: "POST", path: "/api/v1/fast-verify/jws", operation: operations.verifyJws },
];
