import { unescape as percentDecode } from "node:querystring";
import { isProblem, Problem } from "./problem";

export const HIDDEN = "[hidden]";

const SECRET_NAME =
  /(key|token|secret|passw(or)?d|credentials?|signature|authorization)$|(^|[^a-z])(auth|sig|pat|pwd|pass|jwt|bearer|cookie|session(id)?)($|[^a-z])/;
const SECRET_SEGMENT = /^((api|access|auth)[-_]?)?(keys?|tokens?|secrets?)$/i;
const VENDOR_PREFIX =
  /^(sk|pk|rk|fc|gh[pousr]|github_pat|glpat|xox[abeprs]|tvly|hf|ntn|pat|key|tok|token|secret)[-_]((?=.*\d)[\w-]{12,}|[\w-]*[a-zA-Z]{20}[\w-]*)$/;
/** They come along with a pasted curl command, and their values occur in any result. */
const ORDINARY_HEADER =
  /^(accept(-\w+)?|content-type|cache-control|user-agent|mcp-(protocol-version|method))$/i;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
/** Below this length, blanking a value would damage ordinary words and hide nothing worth having. */
const MIN_SECRET_LENGTH = 6;

/** The parts of a URL's path and query that look like credentials, as they are spelled in it. */
export function secretsInUrl(url: URL): string[] {
  const segments = url.pathname.split("/");
  const inPath = segments.filter(
    (segment, index) =>
      looksRandom(segment) || (SECRET_SEGMENT.test(segments[index - 1] ?? "") && segment.length >= 8),
  );
  const pairs = [
    ...url.search.slice(1).split("&"),
    ...segments.flatMap((segment) => segment.split(";").filter((part) => part.includes("="))),
  ];
  const inPairs = pairs.flatMap((pair) => {
    const [name = "", ...rest] = pair.split("=");
    const value = rest.join("=");
    if (value === "") return looksRandom(name) ? [name] : [];
    if (!SECRET_NAME.test(percentDecode(name).toLowerCase()) && !looksRandom(value)) return [];
    return [value.length < MIN_SECRET_LENGTH ? pair : value];
  });
  return [...inPath, ...inPairs];
}

function looksRandom(spelled: string): boolean {
  const text = percentDecode(spelled);
  if (VENDOR_PREFIX.test(text) || UUID.test(text) || /^eyJ[\w+/=-]{16}/.test(text)) return true;
  // Words joined by case or dashes change between letters, capitals and digits far less often than keys do.
  return (text.match(/[\w+/=-]{16,}/g) ?? []).some((run) => {
    const switches = run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z][a-z]?[A-Z\d])/g)?.length ?? 0;
    const isMixed = switches >= Math.max(4, run.length / 8) && /[A-Za-z\d]{10}/.test(run);
    return isMixed || /[\da-f]{24}/i.test(run);
  });
}

/** Each credential header's value, and the token within it, since a server may echo either. */
export function secretsInHeaders(headers: Record<string, string>): string[] {
  return Object.entries(headers)
    .filter(([name]) => !ORDINARY_HEADER.test(name))
    .filter(([name, value]) => SECRET_NAME.test(name.toLowerCase()) || !/^[a-z ,/_]*$/.test(value))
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
  const blank = (text: string): string =>
    spellings.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  const walk = (value: unknown): unknown => {
    if (typeof value === "string") return blank(value);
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
