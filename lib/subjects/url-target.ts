import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { secretsInUrl } from "@/lib/core/secrets";
import { looksPrivate } from "@/lib/net/address-policy";
import type { Target } from "./subject";

/** What copying from a chat, a shell or a JSON file leaves around a value. */
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
const QUOTED = /^["'`<“‘](.*)["'`>”’],?$/s;

export function unwrapTyped(input: string): string {
  if (input.length > 2 * LIMITS.targetLength) throw tooLong();
  return input.replace(PADDING, "").replace(QUOTED, "$1").trim();
}

/** Reads a URL as people type it, into the one spelling that keys its history. */
export function parseUrlTarget(input: string): Target {
  const typed = unwrapTyped(input);
  if (typed === "") throw invalid("Enter a URL, such as https://example.com/path.");
  if (/\s/.test(typed.replace(/\?.*/s, "").split("/", 3).join("/"))) {
    throw invalid(
      "That is not a URL: it has a space in it. To check a local command, use the agentprint command line.",
    );
  }
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(typed) && !/^[^/]*@/.test(typed);
  const url = URL.parse(hasScheme ? typed : `https://${typed.replace(/^\/\//, "")}`);
  if (!url || /^\/(?!\/)|^\./.test(typed))
    throw invalid("That is not a valid URL. It should look like https://example.com/path.");
  if (url.protocol !== "https:" && url.protocol !== "http:") {
    throw invalid(`Only https:// URLs can be checked, not ${url.protocol}`);
  }
  if (url.username || url.password) {
    throw invalid(
      "A URL with user:password@ is refused. Send the credential in an Authorization header instead.",
    );
  }
  // A local server typed without a scheme, on a port of its own, all but always speaks plain HTTP.
  if (!hasScheme && url.port !== "" && !url.port.endsWith("443") && looksPrivate(url.hostname))
    url.protocol = "http:";
  url.hash = "";
  if (url.href.length > LIMITS.targetLength) throw tooLong();
  const secrets = secretsInUrl(url);
  const privateReason = secrets.length > 0 ? "The URL looks as if it holds a credential." : null;
  return { address: url.href, secrets, privateReason };
}

/** Whether typed text is a URL with a credential in it, even one that `parseUrlTarget` refuses. */
export function holdsCredential(input: string): boolean {
  const typed = input
    .slice(0, 2 * LIMITS.targetLength)
    .replace(PADDING, "")
    .replace(QUOTED, "$1");
  const url = URL.parse(`https://${typed.replace(/^[a-z][a-z\d+.-]*:\/\//i, "")}`);
  return url !== null && (url.username !== "" || url.password !== "" || secretsInUrl(url).length > 0);
}

function invalid(detail: string): Problem {
  return new Problem("INVALID_REQUEST", detail);
}

function tooLong(): Problem {
  return invalid(`The address is longer than the limit of ${LIMITS.targetLength} characters.`);
}
