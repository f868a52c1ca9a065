/** A scheme, or a parameter with a quoted or bare value. */
const PART = /([^\s,="]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;

/** The parameters of the OAuth challenges in a WWW-Authenticate header, by lower-case name. */
export function oauthParameters(header: string): Map<string, string> {
  const parameters = new Map<string, string>();
  let isOAuth = true;
  for (const [, token = "", quoted, bare] of header.matchAll(PART)) {
    const name = token.toLowerCase();
    const value = quoted?.replace(/\\(.)/g, "$1") ?? bare;
    if (value === undefined) isOAuth = name === "bearer" || name === "dpop";
    else if (isOAuth && !parameters.has(name)) parameters.set(name, value);
  }
  return parameters;
}
