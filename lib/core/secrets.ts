import { replaceCutSecrets } from "./cut-secrets";
import { percentDecode } from "./percent-decode";
import { isProblem, Problem } from "./problem";
import { isSecretName, MIN_SECRET_LENGTH, secretsInUrl } from "./url-secrets";

export { isSecretName, secretsInUrl };

export const HIDDEN = "[hidden]";

/** They come along with a pasted curl command, and their values occur in any result. */
const ORDINARY_HEADER =
  /^(accept(-\w+)?|content-type|cache-control|user-agent|mcp-(protocol-version|method))$/i;

/** Each credential header's value, and the token within it, since a server may echo either. */
export function secretsInHeaders(headers: Record<string, string>): string[] {
  return Object.entries(headers)
    .filter(([name]) => !ORDINARY_HEADER.test(name))
    .filter(([name, value]) => isSecretName(name) || !/^[a-z ,/_]*$/.test(value))
    .flatMap(([, value]) => [value, ...value.split(/[\s;,]+|=(?=[^=])/).slice(1)])
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

/** A copy of plain data with every secret blanked, in strings and in member names other than plain words. */
export function hideSecrets<T>(data: T, secrets: readonly string[]): T {
  if (secrets.length === 0) return data;
  const spellings = [
    ...new Set(
      secrets.flatMap((secret) => [secret, percentDecode(secret), encodeURIComponent(secret.toWellFormed())]),
    ),
  ];
  spellings.sort((a, b) => b.length - a.length);
  const blank = (text: string): string => spellings.reduce(withoutSecret, text);
  const walk = (value: unknown): unknown => {
    if (typeof value === "string")
      return value.includes("…") ? replaceCutSecrets(blank(value), spellings, HIDDEN) : blank(value);
    if (Array.isArray(value)) return value.map(walk);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => [
        /^[a-z]+$/.test(name) ? name : blank(name),
        walk(member),
      ]),
    );
  };
  return walk(data) as T;
}

/** A secret such as "d" is not looked for in what is already blanked, which would then grow at every step. */
function withoutSecret(text: string, secret: string): string {
  if (!HIDDEN.includes(secret)) return text.replaceAll(secret, HIDDEN);
  return text
    .split(HIDDEN)
    .map((part) => part.replaceAll(secret, HIDDEN))
    .join(HIDDEN);
}

/** A URL that the other side chose, such as a redirect's, made fit to store and show. Its origin stays. */
export function hideUrlSecrets(href: string): string {
  const url = URL.parse(href);
  const secrets = url ? secretsInUrl(url) : [];
  return url && secrets.length > 0 ? url.origin + hideSecrets(url.pathname + url.search, secrets) : href;
}

/** The same problem with its secrets blanked. The cause goes too, as it may quote them. */
export function withoutSecrets(error: unknown, secrets: readonly string[]): unknown {
  if (secrets.length === 0) return error;
  if (!isProblem(error))
    return new Error(
      hideSecrets(error instanceof Error ? (error.stack ?? error.message) : String(error), secrets),
    );
  return new Problem(error.code, hideSecrets(error.message, secrets), {
    retryAfterSeconds: error.retryAfterSeconds,
  });
}
