import { secretsInAddress } from "@/lib/check/targets/secrets";
import type { Client } from "@/lib/clients/client";
import type { Definition, RemoteDefinition } from "@/lib/clients/definition";
import type { ConfigEntry } from "@/lib/clients/entries";
import { codex } from "@/lib/clients/known/codex";
import { goose } from "@/lib/clients/known/goose";
import { opencode } from "@/lib/clients/known/opencode";
import { spell, type Template } from "@/lib/clients/template";
import { GUARD_URL_VARIABLE } from "@/lib/clients/wrappers";
import { invalidRequest } from "@/lib/core/problem";
import { sameJson } from "@/lib/drift/equality";
import { asObject, itemsOf, type Json, type JsonObject } from "@/lib/json/value";
import type { Edit } from "./edit";

/** The settings that only a remote server has. The guard's own arguments and variables replace them. */
const REMOTE_SETTINGS = [
  ...["url", "serverUrl", "httpUrl", "uri", "headers", "http_headers", "env_http_headers"],
  ...["bearer_token_env_var", "apiKey", "requestOptions", "oauth", "oauth_resource", "auth", "scopes"],
];

/** Codex gives a command only the variables that are named, and the guard now makes the connection. */
const NETWORK_VARIABLES = [
  ...["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
  "NODE_EXTRA_CA_CERTS",
];

/** The object in an entry that says how to reach the server, and the names that its client uses there. */
interface Form {
  path: Edit["path"];
  settings: JsonObject;
  program: string;
  env: string;
  /** Set when the program and its arguments are one list. */
  isOneList: boolean;
}

function formOf({ path, settings: given }: ConfigEntry, client: Client): Form {
  const settings = asObject(given) ?? {};
  const nested = ["transport", "command"].find((name) => asObject(settings[name]));
  return {
    path: nested ? [...path, nested] : path,
    settings: nested ? (settings[nested] as JsonObject) : settings,
    program: nested === "command" ? "path" : client === goose ? "cmd" : "command",
    env: client === goose ? "envs" : client === opencode ? "environment" : "env",
    isOneList: client === opencode,
  };
}

function wordsOf({ settings, program, isOneList }: Form): Json[] {
  return isOneList ? itemsOf(settings[program]) : [settings[program] ?? "", ...itemsOf(settings.args)];
}

function commandMembers({ program, isOneList }: Form, words: Json[]): Edit["members"] {
  return isOneList ? { [program]: words } : { [program]: words[0], args: words.slice(1) };
}

/** Puts `guard`, the guard's command and options, in front of an entry's server. `env` is for a remote one. */
export function wrapEdit(
  entry: ConfigEntry,
  client: Client,
  guard: string[],
  env: Record<string, string> = {},
): Edit {
  const form = formOf(entry, client);
  const { definition } = entry;
  const members =
    definition && "url" in definition
      ? remoteMembers(definition, form, client, guard, env)
      : commandMembers(form, [...guard, "--", ...wordsOf(form)]);
  return { path: form.path, members };
}

/** Anyone on the machine can read a command line, so whatever may be a secret goes into a variable. */
function remoteMembers(
  { url, headers }: RemoteDefinition,
  form: Form,
  client: Client,
  guard: string[],
  more: Record<string, string>,
): Edit["members"] {
  const { settings } = form;
  if (
    settings.headersHelper ||
    settings.http_headers_helper ||
    Object.keys(asObject(settings.requestOptions) ?? {}).some((name) => name !== "headers")
  )
    throw invalidRequest("The guard cannot take over its command for headers, or its requestOptions.");
  // These two fill in nothing within a variable's value, so the guard does.
  const written = client === codex || client === goose ? spellForGuard : spell;
  const isPlain = url.every((part) => typeof part === "string") && secretsInAddress(spell(url)).length === 0;
  const env = {
    ...asObject(settings[form.env]),
    ...more,
    ...(!isPlain && { [GUARD_URL_VARIABLE]: written(url) }),
    // Set even when empty, so that headers which the user's shell has for another server are not sent here.
    AGENTPRINT_HEADERS: headers.map(([name, value]) => `${name}: ${written(value)}`).join("\n"),
  };
  const variables = headers.flatMap(([, value]) =>
    value.flatMap((part) => (typeof part !== "string" && part.kind === "env" ? part.name : [])),
  );
  const types = ["type", "transportType"].filter((name) => name in settings);
  return {
    ...Object.fromEntries(types.map((name) => [name, client === opencode ? "local" : "stdio"])),
    ...commandMembers(form, isPlain ? [...guard, spell(url)] : guard),
    [form.env]: env,
    ...(client === codex && { env_vars: [...new Set([...variables, ...NETWORK_VARIABLES])] }),
    ...Object.fromEntries(REMOTE_SETTINGS.map((name) => [name, undefined])),
  };
}

function spellForGuard(template: Template): string {
  return template
    .map((part) =>
      typeof part !== "string" && part.kind === "env"
        ? `\${${part.name}${part.optional ? ":-" : ""}}`
        : spell([part]),
    )
    .join("");
}

/** Takes the guard out of an entry. `originals` are its earlier forms, newest first. */
export function unwrapEdit(entry: ConfigEntry, client: Client, originals: ConfigEntry[]): Edit {
  const form = formOf(entry, client);
  const words = wordsOf(form);
  const original = originals.find((one) => !isGuarded(one) && isSameDefinition(one.server, entry.server));
  const command =
    words.includes("--", words.indexOf("guard")) &&
    words.slice(words.indexOf("--", words.indexOf("guard")) + 1);
  if (command) {
    const hadArguments = command.length > 1 || (original && "args" in formOf(original, client).settings);
    return {
      path: form.path,
      members: { ...commandMembers(form, command), ...(!hadArguments && { args: undefined }) },
    };
  }
  if (!original)
    throw invalidRequest("No backup has this address with these headers. Change the entry back by hand.");
  const { settings } = formOf(original, client);
  const touched = Object.keys(wrapEdit(original, client, []).members);
  return { path: form.path, members: Object.fromEntries(touched.map((name) => [name, settings[name]])) };
}

export function isGuarded({ wrappers }: ConfigEntry): boolean {
  return wrappers[0]?.program === "agentprint guard";
}

/** Whether two definitions reach one server in one way, however their variables are spelled. */
export function isSameDefinition(a: Definition | null, b: Definition | null): boolean {
  const meaning = (template: Template): string =>
    template
      .map((part) =>
        typeof part === "string" ? part : `\0${part.kind}:${"name" in part ? part.name : part.written}\0`,
      )
      .join("");
  const [first, second] = [a, b].map((definition): Json => {
    if (!definition) return null;
    const [words, pairs] =
      "url" in definition ? [[definition.url], definition.headers] : [definition.command, definition.env];
    return [words.map(meaning), pairs.map(([name, value]) => [name, meaning(value)])];
  });
  return first !== null && sameJson(first, second);
}
