import { HIDDEN, hideSecrets, isSecretName, secretsInUrl } from "@/lib/core/secrets";

/** A shorter value is hidden where it stands, but not hunted for in a server's words. */
const MIN_LENGTH = 6;
/** As in `--env=HEADER=Authorization: …`. */
const MAX_NESTING = 4;
const PATH_OR_IMAGE = /^(\.{0,2}|~|[A-Za-z]:|\$\{\w+\})[\\/]|\.[a-z]{1,4}$|@sha256:/;
/** Shorter than any key that is known by its looks. */
const SHORT_WORD = /^[\w.-]{0,14}$/;
const NAMED_VALUE = /^([\w.-]{2,})(?:=|:\s*)(.+)$/s;

/** Judged as a value in a URL's query would be. */
function looksSecret(value: string): boolean {
  if (SHORT_WORD.test(value) || PATH_OR_IMAGE.test(value)) return false;
  return (
    secretsInUrl(new URL(`https://host/?${new URLSearchParams([["", value.slice(0, 2048)]])}`)).length > 0
  );
}

/** The credentials in a URL of any scheme, such as a database's. */
export function secretsInAddress(address: string): string[] {
  const url = URL.parse(address, "https://host/");
  const userInfo = /\/\/([^/]+)@/.exec(address)?.[1]?.split(":") ?? [];
  const password = userInfo.slice(1).join(":");
  const inUserInfo = [password.length >= MIN_LENGTH ? password : userInfo.join(":")];
  return [...(url ? secretsInUrl(url) : []), ...inUserInfo].filter(Boolean);
}

/** The credentials in a value, which may itself be `NAME=value`, a header, a URL or JSON. */
function secretsInValue(name: string, value: string, depth = 0): string[] {
  if (value === "") return [];
  const whole = [value, value.replace(/^(bearer|basic|token) +(?=.)/i, "")];
  if (isSecretName(name)) return whole;
  if (/^[a-z][\w+.:-]*:\/\//i.test(value)) return secretsInAddress(value);
  if (/^\s*\{/.test(value)) {
    const members = [...value.matchAll(/"([\w.-]+)"\s*:\s*"([^"]*)"/g)];
    return members.flatMap(([, member = "", text = ""]) => secretsInValue(member, text));
  }
  const [, innerName, inner] = NAMED_VALUE.exec(value) ?? [];
  if (depth < MAX_NESTING && innerName && inner && !looksSecret(innerName))
    return secretsInValue(innerName, inner.slice(0, 2048), depth + 1);
  return looksSecret(value) ? whole : [];
}

export function secretsInVariables(variables: Record<string, string | undefined>): string[] {
  return worthHunting(
    Object.entries(variables).flatMap(([name, value]) => secretsInValue(name, value ?? "")),
  );
}

/** A command's words with their credentials hidden, and those credentials. */
export function maskCommand(words: readonly string[]): { masked: string[]; secrets: string[] } {
  const found = words.map((word, index) => {
    const flag = /^--?[\w.-]+$/.exec(words[index - 1] ?? "")?.[0];
    const isValue = flag !== undefined && !word.startsWith("--") && !/^--no-/.test(flag);
    // A shell's script is one word that holds a command of its own.
    const within = /\s/.test(word) ? maskCommand(word.split(/[\s"']+/)).secrets : [];
    return [...secretsInValue(isValue ? flag : "", word), ...within];
  });
  const masked = words.map((word, index) => hideSecrets(word, found[index] ?? []));
  return { masked, secrets: worthHunting(found.flat()) };
}

export function worthHunting(secrets: readonly string[]): string[] {
  return secrets.filter((secret) => secret.length >= MIN_LENGTH);
}

/** Whether a recorded word lacks something that only its user, or its configuration, can supply. */
export function hasGap(word: string): boolean {
  return word.includes(HIDDEN) || word.includes("${");
}
