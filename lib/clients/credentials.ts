import { maskCommand, secretsInAddress } from "@/lib/check/targets/secrets";
import { hideSecrets, isSecretName } from "@/lib/core/secrets";
import type { JsonPath } from "@/lib/json/pointer";
import { asString, isObject, type Json } from "@/lib/json/value";

/**
 * Finds the credentials that are written out in a configuration. Hiding output errs towards hiding too
 * much; this errs the other way, as what it finds is reported, and may change without failing a pin.
 */

const MAX_LENGTH = 8192;
const MAX_NESTING = 5;
const ADDRESS = /^[a-z][\w+.:-]{0,30}:\/\/\S+$/i;
/** The path of one of these names a version of some code, or a secret in a vault, however random it looks. */
const PACKAGE_ADDRESS = /^(git[+:]|op:)|\.(git|tgz|whl|tar\.gz)([#@]|$)/;
const NAMED_VALUE = /^([\w.-]{2,80})(?:=|:\s*)(?!\/\/)(.+)$/s;
const FLAG = /^--?(?!no-)[\w.-]+$/;
/** `AUTH_MODE`, `--key-file` and `JIRA_PROJECT_KEY` say something about a secret, or are none. */
const NAMES_NO_SECRET =
  /(^|[^a-z])(ids?|type|name|mode|method|url|uri|file|path|dir|host|port|user(name)?|email|region|scopes?|endpoint|domain|header|vars?|provider|timeout|ttl|audience|issuer|sha\d*|hash|(public|publishable|project|space|sort|cache|partition|primary)[^a-z]?key)$/;
const REFERENCE = /\$\{|\{(env|file):|^\$[A-Z_]+\w*$|^\$\(|^%\w+%$|^op:\/\//;
const PLACEHOLDER = /^[<[].*[>\]]$|^(your|insert|enter|replace|paste)[-_ ]|[-_ ]here$|x{6}|\*{3}|\.{3}/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(_[A-Z]+\d?)+$/;
const ORDINARY = /^(true|false|yes|no|on|off|none|null|auto|oauth2?|basic|bearer|token|\d{1,5})$/i;
const PATH = /^(\.{1,2}|~|[A-Za-z]:)[\\/]|^\/[\w.-]+\/[\w./ -]*$|\.(json|pem|key|txt|env|ya?ml|p12)$/;
/** Commits, digests and the ids of projects look as random as keys do. */
export const IDENTIFIER = /^[\da-f-]+$/i;

/** The credentials in the value of a variable, a header or another setting. */
export function credentialsIn(name: string, given: string, depth = 0): string[] {
  if (given.length > MAX_LENGTH || depth > MAX_NESTING) return [];
  const value = given.trim().replace(/^(bearer|basic|token) +(?=\S+$)/i, "");
  const fallback = /^\$\{\w+:-([^{}]+)\}$/.exec(value)?.[1];
  if (fallback) return credentialsIn(name, fallback);
  if (ADDRESS.test(value)) {
    const address = PACKAGE_ADDRESS.test(value) ? value.replace(/(?<![:/])\/[^?]*/, "") : value;
    return secretsInAddress(address).filter(isWrittenOut);
  }
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  const isDescribed = NAMES_NO_SECRET.test(spaced);
  if (isSecretName(name) && !isDescribed) return isWrittenOut(value) && !PATH.test(value) ? [value] : [];
  if (value.startsWith("{"))
    return [...value.matchAll(/"([\w.-]+)"\s*:\s*"([^"]*)"/g)].flatMap(([, member = "", text = ""]) =>
      credentialsIn(member, text),
    );
  const [, innerName, inner] = NAMED_VALUE.exec(value) ?? [];
  if (innerName && inner && /^((bearer|basic|token) )?[^\s;]+$/i.test(inner) && !/^=+$/.test(inner))
    return credentialsIn(innerName, inner, depth + 1);
  // A shell's script, or a connection string.
  if (/[\s;]/.test(value))
    return credentialsInWords(value.replace(/=["']/g, "=").split(/[\s;"']+/), depth + 1).flat();
  const looksLikeKey =
    /^[\w+=.-]+$/.test(value) && !IDENTIFIER.test(value) && maskCommand([value]).secrets.length > 0;
  return looksLikeKey && !isDescribed && isWrittenOut(value) ? [value] : [];
}

/** The credentials in each word of a command. */
export function credentialsInWords(words: readonly string[], depth = 0): string[][] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? "";
    const name = /^bearer$/i.test(before) || (FLAG.test(before) && !word.startsWith("-")) ? before : "";
    // After a switch such as `--oauth`, a package's name is no value of it.
    return credentialsIn(word.startsWith("@") ? "" : name, word, depth);
  });
}

/** A command with every credential hidden that either test finds. */
export function hiddenCommand(words: readonly string[]): string[] {
  const found = credentialsInWords(words);
  return maskCommand(words).masked.map((word, index) => hideSecrets(word, found[index] ?? []));
}

/** Every credential that is written out in a server's settings. */
export function credentialsInSettings(
  settings: Json,
): { path: JsonPath; text: string; credential: string }[] {
  const found: ReturnType<typeof credentialsInSettings> = [];
  mapStrings(settings, (text, credentials, path) => {
    found.push(...credentials.map((credential) => ({ path, text, credential })));
    return text;
  });
  return found;
}

function isWrittenOut(value: string): boolean {
  return value !== "" && ![REFERENCE, PLACEHOLDER, VARIABLE_NAME, ORDINARY].some((form) => form.test(value));
}

/** A copy of settings in which `change` has replaced each string. */
export function mapStrings(
  value: Json,
  change: (text: string, credentials: string[], path: JsonPath) => string,
  path: JsonPath = [],
): Json {
  if (typeof value === "string") return change(value, credentialsIn(String(path.at(-1) ?? ""), value), path);
  if (Array.isArray(value)) {
    const found = credentialsInWords(value.map((item) => asString(item) ?? ""));
    return value.map((item, index) =>
      typeof item === "string"
        ? change(item, found[index] ?? [], [...path, index])
        : mapStrings(item, change, [...path, index]),
    );
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => {
      // YAML reads a password of digits as a number.
      const isDigits = typeof member === "number" && isSecretName(name);
      return [name, mapStrings(isDigits ? String(member) : member, change, [...path, name])];
    }),
  );
}
