import type { Login } from "@/lib/login/login";

/** What a watch keeps in order to read a private target. It is stored encrypted, and never returned. */
export interface Credential {
  /** The whole URL, where the target's stored address has a part blanked. */
  url?: string;
  headers?: Record<string, string>;
  login?: Login;
}

export const CREDENTIAL_KINDS = ["login", "headers", "url"] as const;
export type CredentialKind = (typeof CREDENTIAL_KINDS)[number];

/** Null when there is nothing to keep. */
export function credentialKind({ url, headers = {}, login }: Credential): CredentialKind | null {
  if (login) return "login";
  if (Object.keys(headers).length > 0) return "headers";
  return url === undefined ? null : "url";
}
