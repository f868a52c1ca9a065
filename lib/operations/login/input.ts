import type { CheckInput } from "@/lib/check/input";
import { isProblem, type Problem } from "@/lib/core/problem";
import { bearer, type Login, needsRefresh, secretsOf } from "@/lib/login/login";
import type { McpCapture } from "@/lib/subjects/mcp/capture/types";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import type { Target, Visit } from "@/lib/subjects/subject";

/**
 * Reads an MCP server with a login. `renew` is called at most once: when the token is due, or is refused.
 * A refusal that a new token mends is not part of the reading.
 */
export function loginInput(
  target: Target,
  kept: Login,
  renew?: (stale: Login) => Promise<Login>,
): CheckInput {
  const secrets = [...target.secrets, ...secretsOf(kept)];
  let login = kept;
  const read = (visit: Visit): Promise<McpCapture> =>
    mcpSubject.capture(target, { ...visit, credentials: bearer(login.accessToken) });

  async function capture(visit: Visit): Promise<McpCapture> {
    if (!renew) return read(visit);
    const first = needsRefresh(login, visit.now()) ? undefined : await read(visit);
    if (first?.status === "INSPECTED") return first;
    try {
      login = await renew(login);
    } catch (error) {
      if (!isProblem(error) || error.code !== "AUTH_REQUIRED") throw error;
      return refusalOf(first ?? (await read(visit)), error);
    }
    secrets.push(...secretsOf(login));
    return read(visit);
  }
  return { address: target.address, secrets, privateReason: "The check was made with your login.", capture };
}

/** The server's refusal says how to sign in again. What else it shows to a dead login must not be compared. */
function refusalOf(capture: McpCapture, deadLogin: Problem): McpCapture {
  if (capture.status !== "AUTH_REQUIRED") throw deadLogin;
  return capture;
}
