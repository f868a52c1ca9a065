import type { AnyResult } from "@/lib/check/provenance";
import { fewestScopes } from "@/lib/login/scopes";
import { oauthParameters } from "@/lib/subjects/mcp/capture/challenge";
import type { McpResult } from "@/lib/subjects/mcp/result";

/** What a visitor is told before signing in. */
export interface SignInOffer {
  issuer: string;
  scopes: string[];
  needsClientId: boolean;
}

/** Null unless the result is of a remote MCP server that asked for a login which can be had. */
export function offerOf(result: AnyResult): SignInOffer | null {
  if (result.kind !== "mcp" || result.selfReported || !("auth" in result)) return null;
  const { required, oauth, wwwAuthenticate } = result.auth as McpResult["auth"];
  const server = oauth?.authorizationServers.find(({ pkce }) => pkce === "S256");
  if (!required || !oauth || !server || oauth.resourceMatch === "MISMATCH") return null;
  const challenged = oauthParameters(wwwAuthenticate ?? "").get("scope");
  return {
    issuer: server.issuer,
    // Without resource metadata, `oauth.scopes` are all that the issuer has.
    scopes: fewestScopes(challenged, oauth.resource ? oauth.scopes : []),
    needsClientId: !server.registration.includes("DYNAMIC"),
  };
}
