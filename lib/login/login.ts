import * as z from "zod";

const clientSchema = z.object({
  client_id: z.string(),
  client_secret: z.string().optional(),
  token_endpoint_auth_method: z.string().optional(),
});
export type OAuthClient = z.infer<typeof clientSchema>;

/** The members of an issuer's metadata (RFC 8414) that are needed after discovery. */
export const issuerSchema = z.object({
  issuer: z.string(),
  authorization_endpoint: z.string(),
  token_endpoint: z.string(),
  response_types_supported: z.array(z.string()),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
  authorization_response_iss_parameter_supported: z.boolean().optional(),
});

/** An OAuth login to one MCP server. The issuer is fixed at sign-in, so the server cannot redirect a refresh. */
export const loginSchema = z.object({
  grant: z.enum(["authorization_code", "client_credentials"]),
  /** The resource indicator (RFC 8707). */
  resource: z.string(),
  issuer: issuerSchema,
  client: clientSchema,
  scopes: z.array(z.string()),
  accessToken: z.string(),
  refreshToken: z.string().optional(),
  /** A little before the access token expires, in epoch milliseconds. Null if the issuer gave no lifetime. */
  refreshAt: z.number().nullable(),
});
export type Login = z.infer<typeof loginSchema>;

/** All of a login but its tokens. */
export type Grant = Omit<Login, "accessToken" | "refreshToken" | "refreshAt">;

/** `refused` is an access token that the server has just turned down. */
export function needsRefresh({ accessToken, refreshAt }: Login, now: Date, refused?: string): boolean {
  return accessToken === refused || (refreshAt !== null && refreshAt <= now.getTime());
}

export function canRefresh({ grant, refreshToken }: Login): boolean {
  return grant === "client_credentials" || refreshToken !== undefined;
}

export function bearer(accessToken: string): Record<string, string> {
  return { authorization: `Bearer ${accessToken}` };
}

export function secretsOf({ accessToken, refreshToken, client }: Partial<Login>): string[] {
  return [accessToken, refreshToken, client?.client_secret].flatMap((secret) => secret || []);
}
