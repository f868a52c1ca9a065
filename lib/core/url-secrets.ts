import { percentDecode } from "./percent-decode";

/** Below this length, blanking a value would damage ordinary words and hide nothing worth having. */
export const MIN_SECRET_LENGTH = 6;

/** These three read a name as lower-case words with a space between them: `apiKey2` is "api key". */
const SECRET_ENDING =
  /(key|token|secret|credentials?|signature|authorization)( (value|string|b|base))?$|\b(auth|sig|pat|pwd?|psk|pass|otp|jwt|bearer|cookie|session(id)?)\b/;
const SECRET_ANYWHERE =
  /pass ?(w(or)?d|phrase|code)|\bsecrets?\b|(api|access|auth|private|bearer|refresh) ?(key|token)|\bcreds\b|^(keys|tokens)$|authorization$/;
/** `secret_name` and `password_policy` describe a secret without holding one. */
const DESCRIPTIVE_ENDING =
  /\b(type|name|header|url|uri|limit|length|count|format|policy|mode|required|enabled|ttl|scanning|reset)$|less\b/;

const SECRET_SEGMENT = /^((api|access|auth)[-_]?)?(keys?|tokens?|secrets?)$/i;
const VENDOR_PREFIX =
  /^(sk|pk|rk|fc|gh[pousr]|github_pat|glpat|xox[abeprs]|tvly|hf|ntn|pat|key|tok|token|secret)[-_]((?=.*\d)[\w-]{12,}|[\w-]*[a-zA-Z]{20}[\w-]*)$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** `user:password@host`, with a scheme or without. An address such as `mailto:me@host` has no password. */
const USER_INFO =
  /(?:\/\/|^(?!mailto:|acct:|sips?:|npm:|jsr:|from:|to:))[^\s/:@]*:(?!\/\/|\d+\/)([^\s@]+)@/gi;
/** A member of JSON, a parameter of a nested URL or connection string, or a header line. */
const NAMED_VALUE =
  /(?<![\w.[\]-])([\w.[\]-]+)(\\*["']\s*:|\s*[:=])(?=[\s[\\"']*((?:(?:bearer|basic)\s+)?[^\s&;,"'\\{}[\]]+))/gi;
const MAX_ENCODING_LAYERS = 3;

/** Whether a parameter, header or member of this name is likely to hold a credential. */
export function isSecretName(name: string): boolean {
  const words = wordsOf(name);
  return SECRET_ENDING.test(words) || isUnambiguous(words);
}

/**
 * The parts of a URL's path and query that look like credentials, as they are spelled in it. Where a value
 * has a credential inside it, as JSON or a database URL may, both the value and the credential are listed.
 */
export function secretsInUrl(url: URL): string[] {
  const segments = url.pathname.split("/");
  const inPath = segments.flatMap((segment, index) => {
    const isLabelled = SECRET_SEGMENT.test(segments[index - 1] ?? "") && segment.length >= 8;
    if (isLabelled || looksRandom(segment)) return [segment];
    return segment.includes("=") ? segment.split(";").flatMap(secretsInPair) : secretsInValue(segment);
  });
  return [...inPath, ...url.search.slice(1).split("&").flatMap(secretsInPair)];
}

function secretsInPair(pair: string): string[] {
  const [name = "", ...rest] = pair.split("=");
  const value = rest.join("=");
  if (value === "") return looksRandom(name) ? [name] : secretsInValue(name);
  if (!isSecretName(percentDecode(name)) && !looksRandom(value)) return secretsInValue(value);
  return [value.length < MIN_SECRET_LENGTH ? pair : value];
}

function secretsInValue(spelled: string): string[] {
  let text = spelled.replaceAll("+", " ");
  for (let layer = 0; layer < MAX_ENCODING_LAYERS; layer++) text = percentDecode(text);
  const passwords = [...text.matchAll(USER_INFO)].map(([, password = ""]) => password);
  const named = [...text.matchAll(NAMED_VALUE)].flatMap(([, name = "", separator, value = ""]) => {
    if (/^(true|false|null)$/.test(value)) return [];
    // A bare colon also separates a host from its port, and `token:read` is a scope.
    const isSecret = separator === ":" ? isUnambiguous(wordsOf(name)) : isSecretName(name);
    return isSecret || looksRandom(value) ? [value] : [];
  });
  const found = [...passwords, ...named];
  return found.length === 0 ? [] : [spelled, ...found.filter(({ length }) => length >= MIN_SECRET_LENGTH)];
}

function wordsOf(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.replace(/[^a-z]+/g, " ").trim();
}

function isUnambiguous(words: string): boolean {
  return SECRET_ANYWHERE.test(words) && !DESCRIPTIVE_ENDING.test(words);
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
