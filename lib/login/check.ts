import { type Baseline, unlessRefused } from "@/lib/check/baseline";
import type { CheckResult } from "@/lib/check/check";
import type { LocalOptions } from "@/lib/check/local-context";
import { checkTarget } from "@/lib/check/targets/check-target";
import type { Target } from "@/lib/check/targets/target";
import type { Verdict } from "@/lib/core/shapes";
import { savedAccessToken } from "./access-token";
import { bearer } from "./login";

/** `checkTarget`, with the login that is saved for an MCP server's URL. An Authorization header replaces it. */
export async function checkWithSavedLogin(
  target: Target,
  baseline: Baseline,
  options: LocalOptions,
): Promise<CheckResult<Verdict>> {
  const { kind, access } = target;
  if (kind !== "mcp" || !("address" in access) || Object.keys(access.headers).some(isAuthorization))
    return checkTarget(target, baseline, options);
  const token = await savedAccessToken(access.address, options);
  if (token === null) return checkTarget(target, baseline, options);

  const checkWith = (accessToken: string, against: Baseline): Promise<CheckResult<Verdict>> => {
    const headers = { ...access.headers, ...bearer(accessToken) };
    const secrets = [...target.secrets, token];
    return checkTarget({ ...target, access: { ...access, headers }, secrets }, against, options);
  };
  const first = await checkWith(token, unlessRefused(baseline));
  if (first.reading.status !== "AUTH_REQUIRED") return first;
  const renewed = await savedAccessToken(access.address, { ...options, refused: token });
  return renewed === null ? checkTarget(target, baseline, options) : checkWith(renewed, baseline);
}

function isAuthorization(header: string): boolean {
  return header.toLowerCase() === "authorization";
}
