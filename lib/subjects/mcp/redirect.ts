import { hideSecrets, secretsInUrl } from "@/lib/core/secrets";
import type { McpCapture } from "./capture/types";

/** The origin where redirects ended, when it is not the endpoint's own. */
export function foreignOrigin({
  endpoint,
  finalUrl,
}: Pick<McpCapture, "endpoint" | "finalUrl">): string | null {
  if (endpoint === null || finalUrl === null) return null;
  const { origin } = new URL(finalUrl);
  return origin === new URL(endpoint).origin ? null : origin;
}

/** A long query value, or a short code, is hidden whatever it is called: the user did not choose to publish it. */
const MAY_BE_SECRET = /^.{12}|^(?=.*\d).{6}/;

/** What may be a credential in a URL that the server redirected to, and is not part of the endpoint itself. */
export function secretsInRedirect(location: string, endpoint: string): string[] {
  const url = new URL(location);
  const values = url.search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf("=") + 1));
  const secrets = [...secretsInUrl(url), ...values.filter((value) => MAY_BE_SECRET.test(value))];
  return secrets.filter((secret) => !endpoint.includes(secret));
}

/** The origin stays whole, or a redirect could hide where it leads by naming its host as a secret. */
export function withPathHidden(href: string, secrets: string[]): string {
  const { origin } = new URL(href);
  return origin + hideSecrets(href.slice(origin.length), secrets);
}
