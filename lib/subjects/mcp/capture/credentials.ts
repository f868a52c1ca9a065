import { isSecretName, secretsInHeaders, secretsInUrl } from "@/lib/core/secrets";

/** Whether the caller's own headers, or the endpoint's query, hold a credential. A random path may be a mere id. */
export function hasCredentials(endpoint: string, headers: Record<string, string> = {}): boolean {
  const url = new URL(endpoint);
  return (
    Object.keys(headers).some(isSecretName) ||
    secretsInHeaders(headers).length > 0 ||
    secretsInUrl(url).some((secret) => url.search.includes(secret))
  );
}
