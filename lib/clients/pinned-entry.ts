import { maskCommand } from "@/lib/check/targets/secrets";
import { hideSecrets } from "@/lib/core/secrets";
import { sha256Hex } from "@/lib/json/digest";
import { isObject, type Json } from "@/lib/json/value";
import type { Client } from "./client";
import { mapStrings } from "./credentials";

/** Members whose text is shown. Any other may hold an unrecognised secret; the pin's `source` shows the arguments. */
const READABLE = /^(type|command|cmd|url|serverUrl|httpUrl|uri|cwd|envFile|(autoApprove|alwaysAllow)\/\d+)$/;
const SET_OF_VALUES = /^(env|envs|environment|headers|http_headers)$/;
/** With one of these, what looks like a credential in a command or a URL could do something too. */
const ACTIVE_CHARACTER = /[\s;|&`$()<>#?\\]/;

/**
 * A server's whole entry, fit for a lock file. A credential becomes `[hidden]`, so that it can be replaced
 * without a new pin. Most other text becomes a hash, so that any change to it shows and its value does not.
 */
export function pinnedEntry(settings: Json, { stateMembers = [] }: Client): Json {
  const kept = isObject(settings)
    ? Object.fromEntries(Object.entries(settings).filter(([name]) => !stateMembers.includes(name)))
    : settings;
  return mapStrings(kept, (text, credentials, path) => {
    const isPlainValue = path.length > 1 && SET_OF_VALUES.test(String(path.at(-2)));
    const replaceable = credentials.filter(
      (credential) => (isPlainValue && credential === text) || !ACTIVE_CHARACTER.test(credential),
    );
    const hidden = hideSecrets(text, replaceable);
    if (/^(bearer |basic )?(\[hidden\]|\$\{[\w:.]+\})$/i.test(hidden)) return hidden;
    const isReadable = READABLE.test(path.join("/")) && maskCommand([hidden]).masked[0] === hidden;
    return isReadable ? hidden : `sha256:${sha256Hex(JSON.stringify([path, hidden]))}`;
  });
}
